#include "server/core/RoomDirectory.hpp"

#include "common/base/Text.hpp"
#include "server/core/Gate.hpp"

namespace mazerace::server {
namespace {

tl::unexpected<protocol::Refusal> full(std::string text) {
    return tl::make_unexpected(protocol::Refusal{protocol::Refusal::Reason::Full, std::move(text)});
}

} // namespace

RoomDirectory::RoomDirectory(const ServerConfig& config, const Random& random, Outbox& outbox)
    : m_settings(config.room),
      m_maxRooms(config.maxRooms),
      m_defaultMode(findMode(config.room.match.mode)),
      m_tickets(random),
      m_outbox(&outbox) {
    if (m_defaultMode == nullptr) {
        throw std::invalid_argument("there is no mode called " + config.room.match.mode);
    }
}

tl::expected<Room*, protocol::Refusal> RoomDirectory::roomFor(const std::string& name, const Known& known) {
    Room* room = name.empty() ? fullest(known, false) : find(name);
    const bool mayOpen = std::ssize(m_rooms) < m_maxRooms;
    if (room == nullptr && name.empty() && (!mayOpen || checkMode(known, *m_defaultMode))) {
        room = fullest(known, true);
    }
    if (const auto refusal = checkMode(known, room != nullptr ? room->mode() : *m_defaultMode)) {
        return tl::make_unexpected(*refusal);
    }
    if (room != nullptr) {
        if (room->full()) {
            return full("the room \"" + room->name() + "\" is full");
        }
        return room;
    }
    if (!mayOpen) {
        return full("the server is full");
    }
    std::string newName = name;
    while (newName.empty() || find(newName) != nullptr) {
        newName = "room-" + std::to_string(++m_unnamedRooms);
    }
    return &open(newName, *m_defaultMode);
}

Room& RoomDirectory::open(std::string name, const Mode& mode) {
    return m_rooms.emplace_back(std::move(name), m_settings, mode, m_tickets, *m_outbox);
}

Room* RoomDirectory::find(const std::string& name) {
    const auto found =
        std::ranges::find(m_rooms, foldCase(name), [](const Room& room) { return foldCase(room.name()); });
    return found != m_rooms.end() ? &*found : nullptr;
}

Room* RoomDirectory::fullest(const Known& known, bool running) {
    Room* best = nullptr;
    for (Room& room : m_rooms) {
        const bool suits = !room.full() && (room.match() != nullptr) == running && !checkMode(known, room.mode());
        if (suits && (best == nullptr || room.listing().players > best->listing().players)) {
            best = &room;
        }
    }
    return best;
}

Room* RoomDirectory::roomHolding(const PlayerId& id) {
    const auto found = std::ranges::find_if(m_rooms, [&](const Room& room) { return room.holds(id); });
    return found != m_rooms.end() ? &*found : nullptr;
}

protocol::RoomList RoomDirectory::offer(const Known& known) const {
    protocol::RoomList list;
    for (const Room& room : m_rooms) {
        if (!checkMode(known, room.mode())) {
            list.rooms.push_back(room.listing());
        }
    }
    // Rooms that can be joined at once come first, since a long list is cut short.
    std::ranges::sort(list.rooms, {}, [](const protocol::RoomList::Room& room) {
        return std::tuple(room.players >= room.seats, room.matchRunning, -room.players, room.name);
    });
    list.rooms.resize(std::min<std::size_t>(list.rooms.size(), protocol::maxListedRooms));
    return list;
}

} // namespace mazerace::server
