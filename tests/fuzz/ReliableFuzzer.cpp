// Two honest connections, with the input as the network that loses, repeats, delays and reorders their datagrams.
// Reliable messages must arrive whole, once and in order, and all of them once the network behaves. Unreliable ones
// must never go backwards. DatagramFuzzer covers the dishonest peer.
#include "common/net/WirePrimitives.hpp"
#include "common/net/connection/Connection.hpp"
#include "tests/fuzz/FuzzInput.hpp"

namespace mazerace::net {
namespace {

using test::FuzzInput;
using test::require;

enum class Step { SendReliable, SendBurst, SendUnreliable, Flush, DeliverOne, DeliverAll, LoseAll, Count };

/// Several windows' worth, and still quick to encrypt.
constexpr std::size_t maxBytesPerRun = 5 * windowBytes;

struct End {
    End(const HandshakeResult& session, std::size_t mostBytes)
        : connection(session, Random(Digest{}), Time{}), maxMessageBytes(mostBytes) {}

    bool busy() const { return !undelivered.empty() || connection.queuedBytes() > 0; }

    Connection connection;
    std::size_t maxMessageBytes;
    std::deque<Bytes> undelivered;
    std::vector<Datagram> onTheWay;
    std::uint32_t unreliableSent = 0;
    std::uint32_t unreliableDelivered = 0;
};

class Scene {
public:
    void step(FuzzInput& input) {
        const auto step = input.choice<Step>();
        const std::size_t side = input.below(2);
        End& from = m_ends[side];
        End& to = m_ends[1 - side];
        switch (step) {
        case Step::SendReliable:
            sendReliable(from, input.size(from.maxMessageBytes));
            break;
        case Step::SendBurst:
            for (std::size_t count = input.size(2 * windowFragments); count > 0; --count) {
                sendReliable(from, count % 3);
            }
            break;
        case Step::SendUnreliable: {
            Bytes message;
            putNumber(message, ++from.unreliableSent);
            message.resize(message.size() + input.size(maxUnreliableBytes - message.size()));
            from.connection.send({Delivery::Unreliable, message});
            break;
        }
        case Step::Flush:
            m_now += input.pause(3000);
            from.connection.flush(m_now, from.onTheWay);
            break;
        case Step::DeliverOne: // It stays on the way, so it can come again.
            if (!from.onTheWay.empty()) {
                deliver(from.onTheWay[from.onTheWay.size() - 1 - input.byte() % from.onTheWay.size()], from, to);
            }
            break;
        case Step::DeliverAll:
            deliverAll(from, to);
            break;
        default:
            from.onTheWay.clear();
        }
    }

    void expectRecovery() {
        auto& [client, server] = m_ends;
        const Time end = m_now + 60s;
        while (client.connection.isOpen() && server.connection.isOpen() && (client.busy() || server.busy())) {
            require(m_now < end, "everything arrives once the network behaves");
            m_now += 50ms;
            client.connection.flush(m_now, client.onTheWay);
            deliverAll(client, server);
            server.connection.flush(m_now, server.onTheWay);
            deliverAll(server, client);
        }
    }

private:
    void sendReliable(End& from, std::size_t size) {
        if (m_sentBytes + size > maxBytesPerRun) {
            return;
        }
        m_sentBytes += size + 32; // Empty messages take time too.
        Bytes& message = from.undelivered.emplace_back(size);
        for (std::size_t index = 0; index < size; index += 97) { // A mark in every fragment, so that swaps show.
            message[index] = static_cast<std::uint8_t>(m_marks.next());
        }
        from.connection.send({Delivery::Reliable, message});
    }

    void deliverAll(End& from, End& to) {
        for (const Datagram& datagram : std::exchange(from.onTheWay, {})) {
            deliver(datagram, from, to);
        }
    }

    void deliver(const Datagram& datagram, End& from, End& to) const {
        require(datagram.bytes.size() <= maxDatagramBytes, "datagrams are small enough");
        to.connection.handleDatagram({}, datagram.bytes, m_now);
        require(to.connection.closeReason() != CloseReason::Violation, "an honest peer breaks no rule");
        while (const std::optional<Message> message = to.connection.pollMessage()) {
            if (message->delivery == Delivery::Reliable) {
                require(!from.undelivered.empty() && from.undelivered.front() == message->bytes, "once and in order");
                from.undelivered.pop_front();
            } else {
                const auto number = WireReader(message->bytes).number<std::uint32_t>();
                require(number > std::exchange(from.unreliableDelivered, number), "never after a newer one");
            }
        }
    }

    Time m_now{};
    Random m_marks{Digest{}};
    std::size_t m_sentBytes = 0;
    std::array<End, 2> m_ends{End({Role::Client, 7, {{1}, {2}}}, maxClientReliableBytes),
                              End({Role::Server, 7, {{2}, {1}}}, maxReliableBytes)};
};

} // namespace
} // namespace mazerace::net

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    mazerace::test::FuzzInput input(data, size);
    mazerace::net::Scene scene;
    while (!input.empty()) {
        scene.step(input);
    }
    scene.expectRecovery();
    return 0;
}
