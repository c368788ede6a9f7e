#include "server/core/Server.hpp"

#include "common/base/Text.hpp"

#include <fmt/core.h>

namespace mazerace::server {
namespace {

using protocol::Refusal;

/// Beyond the seats, so that a full server can still say so, and still hear a racer who comes back.
constexpr std::size_t spareConnections = 1024;

Refusal badRequest(std::string text) {
    return {Refusal::Reason::BadRequest, std::move(text)};
}

Refusal goingDown() {
    return {Refusal::Reason::ShuttingDown, "the server is shutting down"};
}

} // namespace

Server::Server(const ServerConfig& config, const net::KeyPair& key, Random random, Time now)
    : m_name(config.name),
      m_listener(key, random.split(), static_cast<std::size_t>(config.maxRooms * config.room.seats) + spareConnections),
      m_gate(config),
      m_directory(config, random.split(), m_outbox),
      m_tickOrigin(now) {}

void Server::handleDatagram(const Address& from, ByteView bytes, Time now) {
    m_listener.handleDatagram(from, bytes, now);
    handleEvents(now);
}

void Server::update(Time now, std::vector<net::Datagram>& out) {
    if (now - nextTickAt() > ticksToDuration(maxCatchUpTicks)) {
        m_outbox.note(fmt::format("the server stalled for {:.1f} s", toSeconds(now - nextTickAt())),
                      LogLine::Level::Warning);
        m_tickOrigin = now - ticksToDuration(maxCatchUpTicks);
        m_ticks = 0;
    }
    for (; now >= nextTickAt(); ++m_ticks) {
        tick(now);
    }
    post();
    m_listener.flush(now, out);
    handleEvents(now);
}

void Server::tick(Time now) {
    std::list<Room>& rooms = m_directory.rooms();
    for (auto room = rooms.begin(); room != rooms.end();) {
        room->tick(now);
        room = room->empty() ? rooms.erase(room) : std::next(room);
    }
    if (m_ticks % ticksPerSecond != 0) {
        return;
    }
    for (auto next = m_guests.begin(); next != m_guests.end();) {
        const auto& [peer, guest] = *next++;
        if (guest.room == nullptr && now - guest.connectedAt > helloTime) {
            refuse(peer, badRequest("no greeting came in time"), now);
        }
    }
}

void Server::shutDown(Time now) {
    m_shuttingDown = true;
    while (!m_guests.empty()) {
        refuse(m_guests.begin()->first, goingDown(), now);
    }
}

void Server::handleEvents(Time now) {
    while (const std::optional<net::PeerEvent> event = m_listener.pollEvent()) {
        if (event->kind == net::PeerEvent::Kind::Connected) {
            m_guests.emplace(event->peer, Guest{.connectedAt = now, .arrival = {event->peer}});
            continue;
        }
        const auto guest = m_guests.find(event->peer);
        if (guest == m_guests.end()) {
            continue;
        }
        if (event->kind == net::PeerEvent::Kind::Message) {
            handleMessage(guest->second, event->message, now);
            continue;
        }
        if (Room* room = guest->second.room; room != nullptr && event->reason == net::CloseReason::Closed) {
            room->leave(event->peer);
        } else if (room != nullptr) {
            room->lose(event->peer, now);
        }
        m_guests.erase(guest);
    }
}

void Server::handleMessage(Guest& guest, const net::Message& message, Time now) {
    const PeerId peer = guest.arrival.peer;
    if (message.delivery == net::Delivery::Unreliable) {
        const Result<protocol::InputBatch> batch = protocol::decodeInputBatch(message.bytes);
        if (!batch) {
            refuse(peer, badRequest(batch.error().message), now);
        } else if (guest.room != nullptr) {
            guest.room->handleInputs(peer, *batch);
        }
        return;
    }
    const Result<protocol::Request> request = protocol::decodeRequest(message.bytes);
    if (!request) {
        refuse(peer, badRequest(request.error().message), now);
    } else if (!guest.requests.take(now)) {
        refuse(peer, badRequest("too many requests"), now);
    } else if (std::holds_alternative<protocol::Hello>(*request) != (guest.room == nullptr)) {
        refuse(peer, badRequest("a greeting must come first, and only once"), now);
    } else {
        std::visit([&](const auto& body) { handle(guest, body, now); }, *request);
    }
}

void Server::handle(Guest& guest, const protocol::Hello& hello, Time now) {
    const PeerId peer = guest.arrival.peer;
    const std::string name = hello.name.empty() ? "Racer" : hello.name;
    guest.arrival = {peer, {foldCase(name), m_listener.identity(peer)}, name, hello.ready};
    guest.modes = hello.modes;

    Room* held = m_directory.roomHolding(guest.arrival.id);
    std::optional<Refusal> refusal = m_shuttingDown ? goingDown()
                                                    : m_gate.check(hello, guest.arrival.id.identity,
                                                                   m_listener.address(peer).ip, held != nullptr, now);
    if (!refusal && held != nullptr) {
        refusal = checkMode(hello.modes, held->mode());
    }
    if (refusal) {
        refuse(peer, *refusal, now);
        return;
    }
    const auto room = held != nullptr ? held : m_directory.roomFor(hello.room, hello.modes);
    if (!room) {
        refuse(peer, room.error(), now);
        return;
    }

    guest.room = *room;
    const int version = std::min(hello.newestProtocol, protocol::newestVersion);
    m_outbox.tell(peer, protocol::Welcome{version, m_name, held != nullptr});
    if (held == nullptr) {
        guest.room->join(guest.arrival, now);
    } else if (const std::optional<PeerId> replaced = held->rejoin(guest.arrival)) {
        m_guests.at(*replaced).room = nullptr;
        refuse(*replaced, {Refusal::Reason::Replaced, "you joined again from another window or machine"}, now);
    }
}

void Server::handle(Guest& guest, const protocol::SetReady& request, Time /*now*/) {
    guest.room->setReady(guest.arrival.peer, request.ready);
}

void Server::handle(Guest& guest, const protocol::Say& say, Time now) {
    if (!guest.chat.take(now)) {
        m_outbox.tell(guest.arrival.peer, protocol::Declined{"you are chatting too fast"});
    } else if (!say.text.empty()) {
        guest.room->say(guest.arrival.peer, say.text);
    }
}

void Server::handle(Guest& guest, const protocol::ListRooms& /*request*/, Time now) {
    if (guest.lookups.take(now)) {
        m_outbox.tell(guest.arrival.peer, m_directory.offer(guest.modes));
    } else {
        m_outbox.tell(guest.arrival.peer, protocol::Declined{"you are asking for rooms too fast"});
    }
}

void Server::handle(Guest& guest, const protocol::JoinRoom& request, Time now) {
    const PeerId peer = guest.arrival.peer;
    if (!guest.lookups.take(now)) {
        m_outbox.tell(peer, protocol::Declined{"you are changing rooms too fast"});
    } else if (const auto room = m_directory.roomFor(request.room, guest.modes); !room) {
        m_outbox.tell(peer, protocol::Declined{room.error().text});
    } else if (*room != guest.room) {
        std::exchange(guest.room, *room)->leave(peer);
        guest.arrival.ready = false;
        guest.room->join(guest.arrival, now);
    }
}

void Server::refuse(PeerId peer, const Refusal& refusal, Time now) {
    const auto guest = m_guests.extract(peer);
    if (guest.mapped().room != nullptr) {
        guest.mapped().room->leave(peer);
    }
    if (!m_shuttingDown && m_refusalNotes.take(now)) {
        m_outbox.note(fmt::format("turned away \"{}\": {}", guest.mapped().arrival.name, refusal.text));
    }
    m_outbox.tell(peer, refusal);
    post();
    m_listener.close(peer, now);
}

void Server::post() {
    for (const auto& [peer, message] : m_outbox.letters) {
        m_listener.send(peer, message.delivery, message.bytes);
    }
    m_outbox.letters.clear();
}

} // namespace mazerace::server
