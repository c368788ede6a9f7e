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

ConnectionHandler::ConnectionHandler(const ServerConfig& config, RoomDirectory& directory, CupDirector& cups,
                                     Outbox& outbox)
    : m_config(&config),
      m_directory(&directory),
      m_outbox(&outbox),
      m_clients(config, directory, outbox),
      m_moderation(config, m_clients, directory, outbox),
      m_gate(config, m_moderation),
      m_requests(m_clients, m_moderation, directory, outbox),
      m_cupClients(cups, m_clients, m_requests, directory, outbox) {}

void ConnectionHandler::reconfigure(std::string inviteSecret) {
    m_gate.setInviteSecret(std::move(inviteSecret));
    m_clients.forEachWelcomed([&](const ConnectedClient& client) {
        m_outbox->tell(client.arrival.peer, settingsFor(client));
        tellHowToInvite(client);
    });
}

void ConnectionHandler::revokeCasters() {
    m_clients.forEachWelcomed(
        [&](const ConnectedClient& client) { m_clients.at(client.arrival.peer).arrival.caster = false; });
    std::ranges::for_each(m_directory->rooms(), &Room::revokeCasters);
}

protocol::ServerSettings ConnectionHandler::settingsFor(const ConnectedClient& client) const {
    protocol::ServerSettings settings{m_config->name, {}, m_config->moderators.contains(client.arrival.id.identity)};
    std::ranges::transform(m_config->room.maps, std::back_inserter(settings.maps), &Map::name);
    return settings;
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
    } else {
        if (std::holds_alternative<protocol::SetReady>(*request)) {
            m_cupClients.call(client, now); // Or a bot could be in its next match before the cup had noticed.
        }
        const auto* signUp = std::get_if<protocol::CupSignUp>(&*request);
        const Result<> served = signUp != nullptr ? m_cupClients.signUp(client, signUp->entered, now)
                                                  : m_requests.serve(client, *request, now);
        if (!served) {
            m_outbox->tell(peer, protocol::Declined{served.error().message});
        }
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
    if (m_config->hosted) {
        hello.room = m_config->hosted->room;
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
    const protocol::ServerSettings settings = settingsFor(client);
    m_outbox->tell(arrival.peer, protocol::Welcome{.protocol = std::min(hello.newestProtocol, protocol::newestVersion),
                                                   .serverName = settings.serverName,
                                                   .resumed = held != nullptr,
                                                   .maps = settings.maps,
                                                   .speed = m_config->room.speed,
                                                   .hosted = m_config->hosted.has_value()});
    if (settings.moderator) {
        m_outbox->tell(arrival.peer, settings);
    }
    tellHowToInvite(client);
    if (client.room == nullptr) {
        m_outbox->tell(arrival.peer, m_directory->offer(client.modes));
    } else {
        m_requests.enter(client, held != nullptr, now);
    }
    m_clients.noteVisit(client);
    m_cupClients.tellTable(client);
    if (!m_config->motd.empty() && held == nullptr) {
        m_outbox->tell(arrival.peer, protocol::ChatLine{.text = m_config->motd, .motd = true});
    }
    if (passesForServer(hello.name)) {
        m_outbox->tell(arrival.peer, protocol::Declined{"that name is kept for the server, so you are " + name});
    }
}

void ConnectionHandler::tellHowToInvite(const ConnectedClient& client) {
    protocol::InviteInfo info{m_reachability.publicAddresses, m_gate.inviteSecret(), m_reachability.reach,
                              m_reachability.advice, m_config->publicUrl};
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

std::optional<Refusal> ConnectionHandler::reasonToLeave(const ConnectedClient& client, Time now) const {
    if (client.room == nullptr) {
        const bool late = now - client.roomlessSince > (client.welcomed ? browsingTime : helloTime);
        return refusalIf(late && !m_cupClients.awaitsRound(client), Refusal::Reason::Other,
                         "you did not join a room in time");
    }
    if (std::optional<Refusal> removal = Moderation::checkRemoval(client)) {
        return removal;
    }
    return client.playing() ? checkMode(client.modes, client.room->mode()) : std::nullopt;
}

void ConnectionHandler::sweepClients(Time now) {
    m_clients.refuseAll([&](const ConnectedClient& client) { return reasonToLeave(client, now); }, now);
}

void ConnectionHandler::evacuate(const Room& room, Time now) {
    const Refusal refusal = room.evicted() ? crowdedOut()
                                           : Refusal{Refusal::Reason::Other,
                                                     "an error on the server closed your room; you can join another"};
    m_clients.refuseAll(
        [&](const ConnectedClient& client) { return refusalIf(client.room == &room, refusal.reason, refusal.text); },
        now);
}

int ConnectionHandler::kick(const std::string& identity, const std::string& text, Time now) {
    return m_clients.refuseAll(
        [&](const ConnectedClient& client) {
            return refusalIf(client.arrival.id.identity == identity, Refusal::Reason::Kicked, text);
        },
        now);
}

void ConnectionHandler::answerDaily(PeerId peer, DailyAnswer answer) {
    if (const ConnectedClient* client = m_clients.find(peer); client != nullptr && client->playingDaily()) {
        m_directory->visit(*client->room, [&] { client->room->takeDaily(peer, std::move(answer)); });
    }
}

} // namespace mazerace::server
