// The input plays the network between a listener and two real client transports: it delays, repeats, alters, misdirects
// and invents datagrams. The client transports supply the cookies and keys that get it past the first checks. No
// stranger may get in, no unproved address may be sent more than it sent, and once the network behaves, nobody may be
// left stuck.
#include "common/net/ClientTransport.hpp"
#include "common/net/ServerTransport.hpp"
#include "tests/fuzz/FuzzInput.hpp"

namespace mazerace::net {
namespace {

using test::FuzzInput;
using test::require;

enum class Step { Exchange, FlushClient, FlushServer, Deliver, Alter, Invent, Wait, Trust, Close, Count };

constexpr std::size_t clientCount = 2;
constexpr std::size_t maxSteps = 200; ///< Key exchanges are slow.

/// Clients 0 and 1 are at the ports of those numbers. Nobody receives at the victim's.
constexpr std::uint16_t victimPort = 2;
constexpr std::size_t toServer = 3;

Address addressAt(std::size_t port) {
    return {ipV4(10, 0, 0, static_cast<std::uint8_t>(port)), static_cast<std::uint16_t>(port)};
}

const KeyPair& keysAt(std::size_t port) {
    static const std::array keys{keyPairFromSecret({0, 1}), keyPairFromSecret({0, 2}), KeyPair{},
                                 keyPairFromSecret({0, 3})};
    return keys.at(port);
}

class Scene {
public:
    Scene() : m_listener(keysAt(toServer), Random("fuzz", "server"), clientCount) {
        for (std::size_t port = 0; port < clientCount; ++port) {
            m_clients.emplace_back(keysAt(port), std::vector{addressAt(toServer)},
                                   Random("fuzz", "client", static_cast<int>(port)), m_now);
        }
    }

    void step(FuzzInput& input) {
        const auto step = input.choice<Step>();
        const std::size_t client = input.below(clientCount);
        switch (step) {
        case Step::Exchange:
            exchange(client);
            break;
        case Step::FlushClient:
            flushClient(client);
            break;
        case Step::FlushServer:
            flushServer();
            break;
        case Step::Deliver:
            deliverAnywhere(recorded(input), input);
            break;
        case Step::Alter:
            deliverAnywhere(altered(recorded(input), input), input);
            break;
        case Step::Invent:
            deliverAnywhere(input.someBytes(1300), input);
            break;
        case Step::Wait:
            m_now += input.pause(25'000);
            break;
        case Step::Trust:
            trust(client);
            break;
        default:
            input.flag() ? m_clients[client].close() : m_listener.close(input.below(4), m_now);
        }
    }

    /// Long enough for an abandoned connection to time out and free its place.
    void expectRecovery() {
        const Time end = m_now + 30s;
        for (std::size_t client = 0; client < clientCount; ++client) {
            while (m_clients[client].state() == ClientTransport::State::Dialing ||
                   m_clients[client].state() == ClientTransport::State::AwaitingTrust) {
                require(m_now < end, "a dialer gets in once the network behaves");
                m_now += 250ms;
                trust(client);
                exchange(client);
            }
        }
    }

private:
    Bytes recorded(FuzzInput& input) const {
        return m_wire.empty() ? Bytes{} : m_wire[m_wire.size() - 1 - input.byte() % m_wire.size()];
    }

    static Bytes altered(Bytes datagram, FuzzInput& input) {
        const std::size_t start = input.byte();
        const ByteView patch = input.someBytes(64);
        datagram.resize(input.flag() ? start + patch.size() : std::max(datagram.size(), start + patch.size()));
        std::ranges::copy(patch, std::span(datagram).subspan(start).begin());
        return datagram;
    }

    /// To a client, or to the server as if from a client or the victim.
    void deliverAnywhere(ByteView datagram, FuzzInput& input) {
        const std::size_t route = input.below(2 * clientCount + 1);
        if (route <= victimPort) {
            m_victimCreditBytes += route == victimPort ? datagram.size() : 0;
            m_listener.handleDatagram(addressAt(route), datagram, m_now);
        } else {
            m_clients[route - victimPort - 1].handleDatagram(addressAt(toServer), datagram, m_now);
        }
    }

    void exchange(std::size_t client) {
        for (const Datagram& datagram : flushClient(client)) {
            m_listener.handleDatagram(addressAt(client), datagram.bytes, m_now);
        }
        for (const Datagram& datagram : flushServer()) {
            if (datagram.address.port == client) {
                m_clients[client].handleDatagram(addressAt(toServer), datagram.bytes, m_now);
            }
        }
    }

    void trust(std::size_t client) {
        if (m_clients[client].state() == ClientTransport::State::AwaitingTrust) {
            require(m_clients[client].serverKey() == keysAt(toServer).publicKey, "only the server proves a key");
            m_clients[client].trust(m_now);
            m_trusted.insert(keysAt(client).publicKey);
        }
    }

    std::vector<Datagram> flushClient(std::size_t client) {
        std::vector<Datagram> out;
        m_clients[client].flush(m_now, out);
        for (const Datagram& datagram : out) {
            const HandshakeDatagram decoded = decodeHandshake(datagram.bytes);
            if (const auto* completion = std::get_if<Completion>(&decoded)) {
                m_completions.insert(completion->noise);
            }
            m_wire.push_back(datagram.bytes);
        }
        return out;
    }

    std::vector<Datagram> flushServer() {
        while (const std::optional<PeerEvent> event = m_listener.pollEvent()) {
            require(event->kind != PeerEvent::Kind::Message, "no message is invented");
            require(event->reason != CloseReason::Violation, "an honest peer breaks no rule");
            if (event->kind == PeerEvent::Kind::Connected) {
                require(m_trusted.contains(m_listener.identity(event->peer)), "only a willing client connects");
                require(m_listener.address(event->peer).port != victimPort, "only a proved address connects");
                require(++m_connections <= m_completions.size(), "a handshake makes one connection");
            }
        }
        std::vector<Datagram> out;
        m_listener.flush(m_now, out);
        for (const Datagram& datagram : out) {
            if (datagram.address.port == victimPort) {
                require(datagram.bytes.size() <= m_victimCreditBytes, "no amplification");
                m_victimCreditBytes -= datagram.bytes.size();
            } else {
                m_wire.push_back(datagram.bytes);
            }
        }
        require(m_listener.connectionCount() <= clientCount, "connections are bounded");
        return out;
    }

    Time m_now{};
    ServerTransport m_listener;
    std::vector<ClientTransport> m_clients;
    std::vector<Bytes> m_wire;
    std::set<Key> m_trusted;
    std::set<Bytes> m_completions;
    std::size_t m_connections = 0;
    std::size_t m_victimCreditBytes = 0;
};

} // namespace
} // namespace mazerace::net

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    mazerace::test::FuzzInput input(data, size);
    mazerace::net::Scene scene;
    for (std::size_t steps = 0; steps < mazerace::net::maxSteps && !input.empty(); ++steps) {
        scene.step(input);
    }
    scene.expectRecovery();
    return 0;
}
