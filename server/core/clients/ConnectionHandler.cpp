#include "server/core/clients/ConnectionHandler.hpp"

#include "common/base/PlayerNames.hpp"
#include "common/base/Text.hpp"

namespace mazerace::server {
namespace {

using protocol::Refusal;

Refusal badRequest(std::string text) {
    return {Refusal::Reason::BadRequest, std::move(text)};
}

std::optional<Refusal> refusalIf(bool condition, Refusal::Reason reason, std::string_view text) {
    return condition ? std::optional(Refusal{reason, std::string(text)}) : std::nullopt;
}

} // namespace

ConnectionHandler::ConnectionHandler(const ServerConfig& config, std::string inviteSecret, RoomDirectory& directory,
                                     Outbox& outbox)
    : m_welcome{.serverName = config.name, .speed = config.room.speed, .hosted = config.hosted.has_value()},
      m_onlyRoom(config.hosted ? config.hosted->room : ""),
      m_gate(config, std::move(inviteSecret)),
      m_directory(&directory),
      m_outbox(&outbox),
      m_clients(directory, outbox),
      m_requests(m_clients, directory, outbox) {
    std::ranges::transform(config.room.maps, std::back_inserter(m_welcome.maps), &Map::name);
}

void ConnectionHandler::onClosed(PeerId peer, net::CloseReason reason, Time now) {
    const std::unique_ptr<ConnectedClient> client = m_clients.take(peer);
    Room* room = client ? client->room : nullptr;
    if (room != nullptr && reason == net::CloseReason::Closed) {
        m_clients.leaveRoom(*client);
    } else if (room != nullptr) {
        m_directory->visit(*room, [&] { room->lose(client->arrival, now); });
    }
}

void ConnectionHandler::onMessage(PeerId peer, const net::Message& message, Time now) {
    if (message.delivery == net::Delivery::Unreliable) {
        onInputs(peer, message.bytes, now);
    } else {
        onRequest(peer, message.bytes, now);
    }
}

void ConnectionHandler::onInputs(PeerId peer, ByteView bytes, Time now) {
    InputLine* line = m_clients.inputsOf(peer);
    if (line == nullptr) {
        return;
    }
    prefetchObject(line->match);
    if (const Result<protocol::InputBatch> batch = protocol::decodeInputBatch(bytes)) {
        line->receive(*batch);
    } else {
        m_clients.refuse(peer, badRequest(batch.error().message), now);
    }
}

void ConnectionHandler::onRequest(PeerId peer, ByteView bytes, Time now) {
    ConnectedClient* found = m_clients.find(peer);
    if (found == nullptr) {
        return;
    }
    ConnectedClient& client = *found;
    const Result<protocol::Request> request = protocol::decodeRequest(bytes);
    if (!request) {
        m_clients.refuse(peer, badRequest(request.error().message), now);
    } else if (!client.requests.take(now)) {
        m_clients.refuse(peer, badRequest("too many requests"), now);
    } else if (std::holds_alternative<protocol::Hello>(*request) == client.welcomed) {
        m_clients.refuse(peer, badRequest("a greeting must come first, and only once"), now);
    } else if (!client.welcomed) {
        greet(client, std::get<protocol::Hello>(*request), now);
    } else if (const Result<> served = m_requests.serve(client, *request, now); !served) {
        m_outbox->tell(peer, protocol::Declined{served.error().message});
    }
}

/// The client's room, which is null for one who only wants to look.
RoomDirectory::Placement ConnectionHandler::admit(const ConnectedClient& client, const protocol::Hello& hello,
                                                  Room* held, Time now) {
    const bool closed = m_clients.shuttingDown() || (m_requests.closing() && held == nullptr);
    std::optional<Refusal> refusal =
        closed ? goingDown() : m_gate.check(hello, client.arrival.id.identity, client.ip, held != nullptr, now);
    if (!refusal && held != nullptr) {
        refusal = checkMode(hello.modes, held->mode());
    }
    if (refusal) {
        return tl::make_unexpected(*refusal);
    }
    if (held != nullptr) {
        return held;
    }
    if (!hello.browse) {
        if (hello.privateRoom && !m_directory->rememberCode(hello.room)) {
            return tl::make_unexpected(Refusal{Refusal::Reason::Other, "that is not the code of a private room"});
        }
        return hello.spectate ? m_requests.placeToWatch(client, hello.room, now)
                              : m_directory->roomFor(hello.room, hello.modes, client.holder());
    }
    if (m_clients.count(&ConnectedClient::browsing) >= maxBrowsers &&
        !m_clients.displace(client, &ConnectedClient::browsing, now)) {
        return tl::make_unexpected(Refusal{Refusal::Reason::Full, "the server is full"});
    }
    return nullptr;
}

void ConnectionHandler::greet(ConnectedClient& client, protocol::Hello hello, Time now) {
    if (m_welcome.hosted) {
        hello.room = m_onlyRoom;
        hello.privateRoom = false;
        hello.browse = false;
    }
    Arrival& arrival = client.arrival;
    const std::string name = playerName(hello.name);
    arrival.id.foldedName = foldCase(name);
    arrival.name = name;
    arrival.ownName = m_clients.ownNameOf(arrival);
    arrival.livery = hello.livery;
    arrival.ready = hello.ready;
    arrival.bot = hello.bot;
    arrival.caster = !hello.casterToken.empty(); // The gate lets no wrong one in.
    arrival.spectator = hello.spectate;
    client.modes = hello.modes;

    Room* held = hello.spectate ? nullptr : m_directory->roomHolding(arrival.id, hello.room);
    const RoomDirectory::Placement room = admit(client, hello, held, now);
    if (!room) {
        m_clients.refuse(arrival.peer, room.error(), now);
        return;
    }
    client.welcomed = true;
    client.room = *room;
    protocol::Welcome welcome = m_welcome;
    welcome.protocol = std::min(hello.newestProtocol, protocol::newestVersion);
    welcome.resumed = held != nullptr;
    m_outbox->tell(arrival.peer, welcome);
    tellHowToInvite(client);
    if (client.room == nullptr) {
        m_outbox->tell(arrival.peer, m_directory->offer(client.modes));
    } else {
        m_requests.enter(client, held != nullptr, now);
    }
    if (passesForServer(hello.name)) {
        m_outbox->tell(arrival.peer, protocol::Declined{"that name is kept for the server, so you are " + name});
    }
}

void ConnectionHandler::tellHowToInvite(const ConnectedClient& client) {
    protocol::InviteInfo info{m_reachability.publicAddresses, m_gate.inviteSecret(), m_reachability.reach,
                              m_reachability.advice};
    if (!isPublic(client.ip)) {
        std::ranges::copy(m_reachability.localAddresses, std::back_inserter(info.addresses));
    }
    info.addresses.resize(std::min<std::size_t>(info.addresses.size(), protocol::maxInviteAddresses));
    m_outbox->tell(client.arrival.peer, info);
}

void ConnectionHandler::setReachability(Reachability reachability) {
    m_reachability = std::move(reachability);
    m_clients.forEachWelcomed([&](const ConnectedClient& client) { tellHowToInvite(client); });
}

void ConnectionHandler::disconnectIdleClients(Time now) {
    m_clients.refuseAll(
        [&](const ConnectedClient& client) {
            const bool late =
                client.room == nullptr && now - client.roomlessSince > (client.welcomed ? browsingTime : helloTime);
            return refusalIf(late, Refusal::Reason::Other, "you did not join a room in time");
        },
        now);
}

void ConnectionHandler::evacuate(const Room& room, Time now) {
    const Refusal refusal = room.evicted() ? crowdedOut()
                                           : Refusal{Refusal::Reason::Other,
                                                     "an error on the server closed your room; you can join another"};
    m_clients.refuseAll(
        [&](const ConnectedClient& client) { return refusalIf(client.room == &room, refusal.reason, refusal.text); },
        now);
}

int ConnectionHandler::kick(const std::string& identity, const std::string& reason, Time now) {
    const std::string text = reason.empty() ? "the host removed you" : "the host removed you: " + reason;
    return m_clients.refuseAll(
        [&](const ConnectedClient& client) {
            return refusalIf(client.arrival.id.identity == identity, Refusal::Reason::Kicked, text);
        },
        now);
}

int ConnectionHandler::enforce(Bans bans, Time now) {
    m_gate.setBans(std::move(bans));
    return m_clients.refuseAll(
        [&](const ConnectedClient& client) { return m_gate.checkBans(client.arrival.id.identity, client.ip); }, now);
}

void ConnectionHandler::answerDaily(PeerId peer, DailyAnswer answer) {
    if (const ConnectedClient* client = m_clients.find(peer); client != nullptr && client->playingDaily()) {
        m_directory->visit(*client->room, [&] { client->room->takeDaily(peer, std::move(answer)); });
    }
}

} // namespace mazerace::server
