#include "tests/unit/common/net/TransportFixture.hpp"

#include <stdexcept>

namespace mazerace::net {

Bytes randomBytes(Random& random, std::size_t count) {
    Bytes bytes(count);
    random.fill(bytes);
    return bytes;
}

std::vector<Bytes> damagedCopies(const Bytes& datagram) {
    std::vector<Bytes> copies;
    for (std::size_t index = 0; index < datagram.size(); ++index) {
        copies.emplace_back(datagram)[index] ^= static_cast<std::uint8_t>(1U << (index % 8));
        copies.emplace_back(datagram).resize(index);
    }
    copies.emplace_back(datagram).push_back(0);
    return copies;
}

std::size_t totalBytes(const std::vector<Datagram>& datagrams) {
    std::size_t total = 0;
    for (const Datagram& datagram : datagrams) {
        total += datagram.bytes.size();
    }
    return total;
}

TransportFixture::TransportFixture(const std::string& seed, Faults faults, std::size_t maxConnections)
    : random(seed, "rig"),
      serverKeys(makeKeyPair(random)),
      listener(serverKeys, random.split(), maxConnections),
      up(faults, random.split()),
      down(faults, random.split()) {}

RigClient& TransportFixture::dial(const Address& from, const std::vector<Address>& candidates) {
    const KeyPair keys = makeKeyPair(random);
    clients.push_back({keys, from, ClientTransport(keys, candidates, random.split(), now)});
    return clients.back();
}

RigClient& TransportFixture::connect(const Address& from) {
    RigClient& client = dial(from);
    if (!runUntil([&] { return client.connected() && listener.stats(peerOf(client)).bytesIn > 0; }, 20s)) {
        throw std::runtime_error("the client did not connect");
    }
    return client;
}

void TransportFixture::tick() {
    now += tickTime;
    while (const std::optional<Datagram> datagram = up.poll(now)) {
        listener.handleDatagram(datagram->address, datagram->bytes, now);
    }
    while (const std::optional<Datagram> datagram = down.poll(now)) {
        if (const auto client = std::ranges::find(clients, datagram->address, &RigClient::address);
            client != clients.end()) {
            client->dialer.handleDatagram(serverAddress, datagram->bytes, now);
        }
    }
    pollServer();
    for (const Datagram& datagram : flushServer()) {
        sentDown.push_back(datagram);
        down.push(datagram, now);
    }
    for (RigClient& client : clients) {
        if (client.stalled) {
            continue;
        }
        if (client.trusting) {
            client.dialer.trust(now);
        }
        while (std::optional<Message> message = client.dialer.pollMessage()) {
            client.inbox.push_back(std::move(*message));
        }
        for (const Datagram& datagram : flushClient(client)) {
            if (datagram.address == serverAddress) {
                sentUp.push_back({client.address, datagram.bytes});
                up.push(sentUp.back(), now);
            }
        }
    }
}

void TransportFixture::run(Duration duration) {
    runUntil([] { return false; }, duration);
}

bool TransportFixture::runUntil(const std::function<bool()>& done, Duration limit) {
    for (const Time end = now + limit; now < end; tick()) {
        if (done()) {
            return true;
        }
    }
    return false;
}

void TransportFixture::setFaults(Faults faults) {
    up.setFaults(faults);
    down.setFaults(faults);
}

PeerId TransportFixture::peerOf(const RigClient& client) const {
    const auto entry = peers.find(client.keys.publicKey);
    return entry == peers.end() ? 0 : entry->second;
}

std::size_t TransportFixture::count(PeerEvent::Kind kind) const {
    return static_cast<std::size_t>(std::ranges::count(events, kind, &PeerEvent::kind));
}

std::vector<Bytes> TransportFixture::serverReceived(Delivery delivery) const {
    std::vector<Bytes> messages;
    for (const PeerEvent& event : events) {
        if (event.kind == PeerEvent::Kind::Message && event.message.delivery == delivery) {
            messages.push_back(event.message.bytes);
        }
    }
    return messages;
}

std::vector<Datagram> TransportFixture::flushServer() {
    std::vector<Datagram> out;
    listener.flush(now, out);
    return out;
}

std::vector<Datagram> TransportFixture::flushClient(RigClient& client) const {
    std::vector<Datagram> out;
    client.dialer.flush(now, out);
    return out;
}

void TransportFixture::pollServer() {
    while (std::optional<PeerEvent> event = listener.pollEvent()) {
        if (event->kind == PeerEvent::Kind::Connected) {
            peers[listener.identity(event->peer)] = event->peer;
        }
        events.push_back(std::move(*event));
    }
}

} // namespace mazerace::net
