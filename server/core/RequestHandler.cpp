#include "server/core/RequestHandler.hpp"

#include "server/core/Gate.hpp"

namespace mazerace::server {
namespace {

template <typename... Kinds>
bool isAnyOf(const protocol::Request& request) {
    return (std::holds_alternative<Kinds>(request) || ...);
}

} // namespace

Result<> RequestHandler::serve(Guest& guest, const protocol::Request& request, Time now) {
    using namespace protocol;
    if (isAnyOf<ListRooms, JoinRoom, CreateRoom, LeaveRoom, AskRecords, PlayDaily>(request)) {
        return guest.lookups.take(now) ? serveLookup(guest, request, now) : failure("too many requests; wait a moment");
    }
    if (isAnyOf<Unknown>(request)) {
        return failure("this server is too old to do that");
    }
    if (guest.room == nullptr) {
        return failure("you are not in a room");
    }
    if (!guest.playing() && !isAnyOf<Say>(request)) {
        return failure("you are only watching");
    }
    if (const auto* options = std::get_if<RoomOptions>(&request)) {
        return setOptions(guest, *options);
    }
    if (const auto* readiness = std::get_if<SetReady>(&request)) {
        m_directory->visit(*guest.room, [&] { guest.room->setReady(guest.arrival.peer, readiness->ready); });
    } else if (const auto* goOn = std::get_if<GoOn>(&request)) {
        m_directory->visit(*guest.room, [&] { guest.room->goOn(guest.arrival.peer, *goOn); });
    } else if (!guest.chat.take(now)) {
        return failure("you are chatting too fast");
    } else if (const std::string& text = std::get<Say>(request).text; !text.empty()) {
        m_directory->visit(*guest.room, [&] { guest.room->say(guest.arrival.peer, text); });
    }
    return {};
}

Result<> RequestHandler::serveLookup(Guest& guest, const protocol::Request& request, Time now) {
    const PeerId peer = guest.arrival.peer;
    if (const auto* question = std::get_if<protocol::AskRecords>(&request)) {
        m_outbox->errands.emplace_back(RecordsQuestion{peer, guest.arrival.id.identity, question->mode});
        return {};
    }
    if (m_closing && isAnyOf<protocol::JoinRoom, protocol::CreateRoom, protocol::PlayDaily>(request)) {
        return failure(goingDown().text);
    }
    if (const auto* join = std::get_if<protocol::JoinRoom>(&request)) {
        if (!join->room.empty() && m_directory->find(join->room) == nullptr) {
            return failure("no room has that name or code");
        }
        return moveTo(guest,
                      join->spectate ? placeToWatch(guest, join->room, now)
                                     : m_directory->roomFor(join->room, guest.modes, guest.holder()),
                      join->spectate, now);
    }
    if (const auto* create = std::get_if<protocol::CreateRoom>(&request)) {
        return moveTo(guest, m_directory->create(*create, guest.modes, guest.holder()), false, now);
    }
    if (isAnyOf<protocol::PlayDaily>(request)) {
        if (!guest.playingDaily()) {
            return moveTo(guest, m_directory->createDaily(guest.modes, guest.holder()), false, now);
        }
        m_directory->visit(*guest.room, [&] { guest.room->restartDaily(peer); });
        return {};
    }
    if (isAnyOf<protocol::LeaveRoom>(request) && guest.room != nullptr) {
        m_clients->leaveRoom(guest);
        guest.roomlessSince = now;
        m_outbox->tell(peer, protocol::RoomState{});
    }
    m_outbox->tell(peer, m_directory->offer(guest.modes));
    return {};
}

Result<> RequestHandler::setOptions(const Guest& guest, const protocol::RoomOptions& options) {
    const Mode* mode = m_directory->findMode(options.mode);
    const auto cannotPlay = [&](PeerId peer) { return checkMode(m_clients->at(peer).modes, *mode).has_value(); };
    Result<> outcome;
    m_directory->visit(*guest.room, [&] {
        outcome = mode != nullptr && std::ranges::any_of(guest.room->peers(), cannotPlay)
                      ? failure("someone here has a game that cannot play that mode")
                      : guest.room->setOptions(guest.arrival.peer, options);
    });
    return outcome;
}

Result<> RequestHandler::moveTo(Guest& guest, const RoomDirectory::Placement& room, bool spectate, Time now) {
    if (!room) {
        return failure(room.error().text);
    }
    if (*room == guest.room && spectate == guest.arrival.spectator) {
        return {};
    }
    if (!spectate && (*room)->holds(guest.arrival.id)) {
        return failure("you are already in that room, from another window or machine");
    }
    m_clients->leaveRoom(guest);
    guest.room = *room;
    guest.arrival.ready = false;
    guest.arrival.spectator = spectate;
    enter(guest, !spectate && guest.room->keepsSeatFor(guest.arrival.id.identity), now);
    return {};
}

RoomDirectory::Placement RequestHandler::placeToWatch(const Guest& guest, const std::string& room, Time now) {
    const auto ask = [&] { return m_directory->roomToWatch(room, guest.arrival.caster, guest.holder()); };
    const Room* named = m_directory->find(room);
    const bool serverFull = m_directory->spectatorCount() >= RoomDirectory::maxSpectators;
    const auto competes = [&](const Guest& other) {
        return other.room != nullptr && other.arrival.spectator && !other.arrival.caster &&
               (serverFull || (room.empty() ? !other.room->isPrivate() : other.room == named));
    };
    const RoomDirectory::Placement first = ask();
    return !first && first.error().reason == protocol::Refusal::Reason::Full &&
                   m_clients->displace(guest, competes, now)
               ? ask()
               : first;
}

void RequestHandler::enter(Guest& guest, bool returning, Time now) {
    std::optional<PeerId> replaced;
    m_directory->visit(*guest.room, [&] {
        if (returning) {
            replaced = guest.room->rejoin(guest.arrival, now);
        } else {
            guest.room->join(guest.arrival, now);
        }
    });
    if (replaced) {
        m_clients->at(*replaced).room = nullptr;
        m_clients->refuse(
            *replaced, {protocol::Refusal::Reason::Replaced, "you joined again from another window or machine"}, now);
    }
}

} // namespace mazerace::server
