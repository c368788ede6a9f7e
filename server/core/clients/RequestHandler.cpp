#include "server/core/clients/RequestHandler.hpp"

#include "server/core/clients/JoinCheck.hpp"

namespace mazerace::server {
namespace {

template <typename... Kinds>
bool isAnyOf(const protocol::Request& request) {
    return (std::holds_alternative<Kinds>(request) || ...);
}

} // namespace

Result<> RequestHandler::serve(ConnectedClient& client, const protocol::Request& request, Time now) {
    using namespace protocol;
    if (isAnyOf<ListRooms, JoinRoom, CreateRoom, LeaveRoom, AskRecords, PlayDaily>(request)) {
        return client.lookups.take(now) ? serveLookup(client, request, now)
                                        : failure("too many requests; wait a moment");
    }
    if (const auto* command = std::get_if<Command>(&request)) {
        return m_moderation->passOn(client, *command, now);
    }
    if (isAnyOf<Unknown>(request)) {
        return failure("this server is too old to do that");
    }
    if (client.room == nullptr) {
        return failure("you are not in a room");
    }
    if (!client.playing() && !isAnyOf<Say>(request)) {
        return failure("you are only watching");
    }
    if (isAnyOf<RoomOptions, RemovePlayer, PassCrown, LockRoom, EndMatch>(request)) {
        return serveLeader(client, request, now);
    }
    if (const auto* vote = std::get_if<VoteToRemove>(&request)) {
        return m_moderation->vote(client, vote->name, now);
    }
    if (const auto* readiness = std::get_if<SetReady>(&request)) {
        m_directory->visit(*client.room, [&] { client.room->setReady(client.arrival.peer, readiness->ready); });
    } else if (const auto* goOn = std::get_if<GoOn>(&request)) {
        m_directory->visit(*client.room, [&] { client.room->goOn(client.arrival.peer, *goOn); });
    } else if (!client.chat.take(now)) {
        return failure("you are chatting too fast");
    } else if (const std::string& text = std::get<Say>(request).text; !text.empty()) {
        return m_moderation->say(client, text);
    }
    return {};
}

Result<> RequestHandler::serveLookup(ConnectedClient& client, const protocol::Request& request, Time now) {
    const PeerId peer = client.arrival.peer;
    if (const auto* question = std::get_if<protocol::AskRecords>(&request)) {
        m_outbox->storageTasks.emplace_back(RecordsQuestion{peer, client.arrival.id.identity, question->mode});
        return {};
    }
    if (m_closing && isAnyOf<protocol::JoinRoom, protocol::CreateRoom, protocol::PlayDaily>(request)) {
        return failure(goingDown().text);
    }
    if (const auto* join = std::get_if<protocol::JoinRoom>(&request)) {
        if (!join->room.empty() && m_directory->find(join->room) == nullptr) {
            return failure("no room has that name or code");
        }
        return moveTo(client,
                      join->spectate ? placeToWatch(client, join->room, now)
                                     : m_directory->roomFor(join->room, client.modes, client.holder()),
                      join->spectate, now);
    }
    if (const auto* create = std::get_if<protocol::CreateRoom>(&request)) {
        return moveTo(client, m_directory->create(*create, client.modes, client.holder()), false, now);
    }
    if (isAnyOf<protocol::PlayDaily>(request)) {
        if (!client.playingDaily()) {
            return moveTo(client, m_directory->createDaily(client.modes, client.holder()), false, now);
        }
        m_directory->visit(*client.room, [&] { client.room->restartDaily(peer); });
        return {};
    }
    if (isAnyOf<protocol::LeaveRoom>(request) && client.room != nullptr) {
        m_clients->leaveRoom(client);
        client.roomlessSince = now;
        m_outbox->tell(peer, protocol::RoomState{});
    }
    m_outbox->tell(peer, m_directory->offer(client.modes));
    return {};
}

Result<> RequestHandler::serveLeader(ConnectedClient& client, const protocol::Request& request, Time now) {
    Room& room = *client.room;
    if (!room.isLeader(client.arrival.peer)) {
        return failure(room.isFixed() ? "this room is the host's, so no player can do that"
                                      : "only the room's leader can do that");
    }
    if (!isAnyOf<protocol::RoomOptions>(request) && !client.lookups.take(now)) { // Each is logged, and told to all.
        return failure("too many requests; wait a moment");
    }
    Result<> outcome;
    std::vector<PeerId> removed;
    m_directory->visit(room, [&] {
        if (const auto* options = std::get_if<protocol::RoomOptions>(&request)) {
            outcome = setOptions(room, *options);
        } else if (const auto* removal = std::get_if<protocol::RemovePlayer>(&request)) {
            outcome = room.leader().removePlayer(removal->name).map([&](std::vector<PeerId> peers) {
                removed = std::move(peers);
            });
        } else if (const auto* crown = std::get_if<protocol::PassCrown>(&request)) {
            outcome = room.leader().passCrown(crown->name);
        } else if (const auto* lock = std::get_if<protocol::LockRoom>(&request)) {
            room.leader().setLocked(lock->locked);
        } else {
            outcome = room.endMatchEarly();
        }
    });
    for (const PeerId peer : removed) {
        sendAway(peer, {protocol::Refusal::Reason::Kicked, "the room's leader removed you"}, now);
    }
    return outcome;
}

Result<> RequestHandler::setOptions(Room& room, const protocol::RoomOptions& options) {
    const Mode* mode = m_directory->findMode(options.mode);
    const auto cannotPlay = [&](PeerId peer) { return checkMode(m_clients->at(peer).modes, *mode).has_value(); };
    return mode != nullptr && std::ranges::any_of(room.peers(), cannotPlay)
               ? failure("someone here has a game that cannot play that mode")
               : room.setOptions(options);
}

Result<> RequestHandler::moveTo(ConnectedClient& client, const RoomDirectory::Placement& room, bool spectate,
                                Time now) {
    if (!room) {
        return failure(room.error().text);
    }
    if (*room == client.room && spectate == client.arrival.spectator) {
        return {};
    }
    if (!spectate && (*room)->holds(client.arrival.id)) {
        return failure("you are already in that room, from another window or machine");
    }
    m_clients->leaveRoom(client);
    client.room = *room;
    client.arrival.ready = false;
    client.arrival.spectator = spectate;
    enter(client, !spectate && client.room->keepsSeatFor(client.arrival.id.identity), now);
    return {};
}

RoomDirectory::Placement RequestHandler::placeToWatch(const ConnectedClient& client, const std::string& room,
                                                      Time now) {
    const auto ask = [&] { return m_directory->roomToWatch(room, client.arrival.caster, client.holder()); };
    const Room* named = m_directory->find(room);
    const bool serverFull = m_directory->spectatorCount() >= RoomDirectory::maxSpectators;
    const auto competes = [&](const ConnectedClient& other) {
        return other.room != nullptr && other.arrival.spectator && !other.arrival.caster &&
               (serverFull || (room.empty() ? !other.room->isPrivate() : other.room == named));
    };
    const RoomDirectory::Placement first = ask();
    return !first && first.error().reason == protocol::Refusal::Reason::Full &&
                   m_clients->displace(client, competes, now)
               ? ask()
               : first;
}

void RequestHandler::enter(ConnectedClient& client, bool returning, Time now) {
    std::optional<PeerId> replaced;
    m_directory->visit(*client.room, [&] {
        if (returning) {
            replaced = client.room->rejoin(client.arrival, now);
        } else {
            client.room->join(client.arrival, now);
        }
    });
    if (replaced) {
        sendAway(*replaced, {protocol::Refusal::Reason::Replaced, "you joined again from another window or machine"},
                 now);
    }
}

void RequestHandler::sendAway(PeerId peer, const protocol::Refusal& refusal, Time now) {
    m_clients->at(peer).room = nullptr;
    m_clients->refuse(peer, refusal, now);
}

} // namespace mazerace::server
