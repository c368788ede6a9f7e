#include "server/core/RoomDirectory.hpp"

#include "common/base/Text.hpp"
#include "server/core/Gate.hpp"

#include <fmt/core.h>

namespace mazerace::server {
namespace {

using protocol::Refusal;

tl::unexpected<Refusal> no(Refusal::Reason reason, std::string text) {
    return tl::make_unexpected(Refusal{reason, std::move(text)});
}

} // namespace

RoomDirectory::RoomDirectory(const ServerConfig& config, Random random, Outbox& outbox)
    : m_settings(config.room),
      m_maxRooms(config.maxRooms),
      m_random(random.split()),
      m_tickets(random.split()),
      m_outbox(&outbox) {
    if (findMode(config.room.match.mode) == nullptr) {
        throw std::invalid_argument("there is no mode called " + config.room.match.mode);
    }
}

RoomDirectory::Placement RoomDirectory::roomFor(const std::string& name, const Known& known) {
    Room* room = name.empty() ? fullest(known, false) : find(name);
    if (room == nullptr) {
        Placement made = create({name}, known);
        Room* running = made || !name.empty() ? nullptr : fullest(known, true);
        return running != nullptr ? running : made;
    }
    if (const std::optional<Refusal> refusal = checkMode(known, room->mode())) {
        return tl::make_unexpected(*refusal);
    }
    if (room->full()) {
        return no(Refusal::Reason::Full, "the room \"" + room->name() + "\" is full");
    }
    return room;
}

RoomDirectory::Placement RoomDirectory::roomToWatch(const std::string& name, bool caster) {
    if (m_settings.spectating == Spectating::Casters && !caster) {
        return no(Refusal::Reason::CastersOnly, "only casters may watch on this server, with its caster token");
    }
    const auto hasSlot = [&](int spectators) { return spectators < m_settings.spectators; };
    Room* chosen = find(name);
    const auto appeal = [&](const Room& room) {
        return std::tuple(hasSlot(room.spectatorCount()), room.match() != nullptr, room.listing().players);
    };
    for (Room& room : m_rooms) {
        if (name.empty() && !room.isPrivate() && (chosen == nullptr || appeal(room) > appeal(*chosen))) {
            chosen = &room;
        }
    }
    if (!hasSlot(chosen != nullptr ? chosen->spectatorCount() : 0) || spectatorCount() >= maxSpectators) {
        return no(Refusal::Reason::Full, "there is no space for another spectator");
    }
    return chosen != nullptr ? chosen : create({name}, protocol::knownModes());
}

int RoomDirectory::spectatorCount() const {
    int count = 0;
    for (const Room& room : m_rooms) {
        count += room.spectatorCount();
    }
    return count;
}

RoomDirectory::Placement RoomDirectory::create(const protocol::CreateRoom& request, const Known& known) {
    if (const std::optional<Refusal> refusal = checkMode(known, *findMode(m_settings.match.mode))) {
        return tl::make_unexpected(*refusal);
    }
    if (std::ssize(m_rooms) >= m_maxRooms) {
        return no(Refusal::Reason::Full, "the server is full");
    }
    std::string name = request.isPrivate ? "" : request.name;
    if (find(name) != nullptr) {
        return no(Refusal::Reason::Other, "there is already a room of that name");
    }
    while (name.empty() || find(name) != nullptr) {
        name = request.isPrivate ? newCode() : "room-" + std::to_string(++m_unnamedRooms);
    }
    Room& room = m_rooms.emplace_back(name, request.isPrivate ? fmt::format("private room {}", ++m_privateRooms) : name,
                                      m_settings, m_ticks);
    assignShift(room);
    return &room;
}

/// A few rooms are cheapest together, since the first warms the caches for the rest. Many must share the ticks evenly.
void RoomDirectory::assignShift(Room& room) {
    constexpr std::ptrdiff_t fewSeats = 128;
    const auto crowding = [&](const std::vector<Room*>& shift) {
        return std::max((std::ssize(shift) + 1) * m_settings.seats, fewSeats);
    };
    std::ranges::min_element(m_shifts, {}, crowding)->push_back(&room);
}

void RoomDirectory::tick(Time now, const Threads& threads) {
    const std::vector<Room*>& due = m_shifts.at(static_cast<std::size_t>(++m_ticks % Room::turnTicks));
    for (Room* room : due) {
        room->attempt([&] {
            if (m_starting && room->wantsToStart(now)) {
                room->giveTicket(m_tickets.issue(room->chosenSeed()));
            }
        });
    }
    const auto turn = [&](std::size_t index) {
        due[index]->attempt([&] { due[index]->takeTurn(m_ticks, now, threads.offload); });
    };
    if (threads.spread) {
        threads.spread(due.size(), turn);
    } else {
        for (std::size_t index = 0; index < due.size(); ++index) {
            turn(index);
        }
    }
    for (Room* room : due) {
        const Status::Counts counts = room->takeCounts();
        m_counts.matchesStarted += counts.matchesStarted;
        m_counts.heldTicks += counts.heldTicks;
        m_outbox->absorb(room->outbox());
    }
}

int RoomDirectory::ticksToNextTurn() const {
    for (int ticks = 1; ticks <= Room::turnTicks; ++ticks) {
        if (!m_shifts.at(static_cast<std::size_t>((m_ticks + ticks) % Room::turnTicks)).empty()) {
            return ticks;
        }
    }
    return 1;
}

void RoomDirectory::allowStarts(bool allow) {
    m_starting = allow;
    if (!allow) {
        std::ranges::for_each(m_rooms, &Room::callOffStart);
    }
}

void RoomDirectory::catchUp(Time now, const Threads& threads) {
    for (Room& room : m_rooms) {
        visit(room, [&] { room.catchUp(m_ticks, now, threads.offload); });
    }
}

void RoomDirectory::sweep() {
    m_rooms.remove_if([&](const Room& room) {
        if (room.failure()) {
            if (room.match() != nullptr) {
                m_outbox->errands.emplace_back(ReplayChunk{.match = room.match()->id(), .orphaned = true});
            }
            ++m_counts.roomFailures;
            m_outbox->note(fmt::format("[{}] closed after an error: {}", room.label(),
                                       cleanText(*room.failure(), protocol::maxReasonCharacters)),
                           LogLine::Level::Error);
        }
        const bool over = room.failure() || (room.empty() && room.spectatorCount() == 0 && room.match() == nullptr);
        if (over) {
            std::ranges::for_each(m_shifts, [&](std::vector<Room*>& shift) { std::erase(shift, &room); });
        }
        return over;
    });
}

std::string RoomDirectory::newCode() {
    constexpr std::string_view plainSymbols = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"; // None that looks like another.
    std::string code(8, ' ');
    for (char& symbol : code) {
        symbol = plainSymbols[static_cast<std::size_t>(m_random.below(plainSymbols.size()))];
    }
    return code;
}

Room* RoomDirectory::find(const std::string& name) {
    const auto found =
        std::ranges::find(m_rooms, foldCase(name), [](const Room& room) { return foldCase(room.name()); });
    return found != m_rooms.end() ? &*found : nullptr;
}

Room* RoomDirectory::fullest(const Known& known, bool running) {
    Room* best = nullptr;
    for (Room& room : m_rooms) {
        const bool open = !room.isPrivate() && !room.full() && (room.match() != nullptr) == running;
        if (open && !checkMode(known, room.mode()) &&
            (best == nullptr || room.listing().players > best->listing().players)) {
            best = &room;
        }
    }
    return best;
}

Room* RoomDirectory::roomHolding(const PlayerId& id) {
    const auto found = std::ranges::find_if(m_rooms, [&](Room& room) { return room.holds(id); });
    return found != m_rooms.end() ? &*found : nullptr;
}

protocol::RoomList RoomDirectory::offer(const Known& known) const {
    protocol::RoomList list;
    for (const Room& room : m_rooms) {
        if (!room.isPrivate() && !room.empty() && !checkMode(known, room.mode())) {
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
