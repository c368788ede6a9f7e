#include "server/core/rooms/RoomDirectory.hpp"

#include "common/base/Text.hpp"
#include "server/core/clients/JoinCheck.hpp"

#include <fmt/core.h>

namespace mazerace::server {
namespace {

using protocol::Refusal;

constexpr std::string_view codeSymbols = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"; // None that looks like another.
constexpr std::size_t codeLength = 8;

tl::unexpected<Refusal> no(Refusal::Reason reason, std::string text) {
    return tl::make_unexpected(Refusal{reason, std::move(text)});
}

} // namespace

bool isCode(const std::string& text) {
    return text.size() == codeLength && foldCase(text).find_first_not_of(foldCase(codeSymbols)) == std::string::npos &&
           text.find_first_of("23456789") != std::string::npos;
}

RoomDirectory::RoomDirectory(const ServerConfig& config, Random random, Outbox& outbox)
    : m_config(&config), m_random(random.split()), m_seeder(random.split()), m_outbox(&outbox) {
    if (findMode(config.room.match.mode) == nullptr) {
        throw std::invalid_argument("there is no mode called " + config.room.match.mode);
    }
    openOwnRooms();
}

void RoomDirectory::openOwnRooms() {
    for (const auto& [name, settings] : m_config->ownRooms) {
        if (find(name) == nullptr) {
            openFixed(name, settings);
        }
    }
}

Room& RoomDirectory::openFixed(const std::string& name, const RoomSettings& settings) {
    std::string free = name;
    for (int number = 2; find(free) != nullptr; ++number) {
        free = fmt::format("{} ({})", name, number);
    }
    Room& room = m_rooms.emplace_back(free, free, settings, m_ticks);
    assignShift(room);
    return room;
}

void RoomDirectory::applyConfig(Room& room) {
    const std::vector<OwnRoom>& own = m_config->ownRooms;
    const auto found =
        std::ranges::find(own, foldCase(room.name()), [](const auto& one) { return foldCase(one.name); });
    visit(room, [&] { room.reconfigure(found != own.end() ? found->settings : m_config->room); });
}

void RoomDirectory::reconfigure() {
    for (Room& room : m_rooms) {
        if (!room.isHeat()) {
            applyConfig(room);
        }
    }
    openOwnRooms();
}

void RoomDirectory::startTogether(std::span<Room* const> rooms) {
    const MatchSeed first = m_seeder.issue(rooms.front()->chosenSeed());
    for (Room* room : rooms) {
        visit(*room, [&] { room->startWithEveryone(room == rooms.front() ? first : m_seeder.repeat(first)); });
    }
}

RoomDirectory::Placement RoomDirectory::roomFor(const std::string& name, const Known& known, const Holder& asker) {
    Room* room = name.empty() ? fullest(known, false, asker) : find(name);
    if (room == nullptr) {
        Placement made = create({name}, known, asker);
        room = made || !name.empty() ? nullptr : fullest(known, true, asker);
        if (room == nullptr) {
            return made;
        }
    }
    if (const std::optional<Refusal> refusal = checkMode(known, room->mode())) {
        return tl::make_unexpected(*refusal);
    }
    if (room->keepsSeatFor(asker.identity)) {
        return room;
    }
    if (const std::optional<Refusal> refusal = room->checkSeatFor(asker.identity)) {
        return tl::make_unexpected(*refusal);
    }
    if (room->full()) {
        // A refusal is logged, so it must not quote a code.
        return no(Refusal::Reason::Full,
                  room->isPrivate() ? "that room is full" : "the room \"" + room->name() + "\" is full");
    }
    if (!room->idle()) {
        const Load more{room->cost(1).cores - room->cost().cores, room->cost(1).mebibytes - room->cost().mebibytes};
        if (!budget().objection(room->holder().network, more).empty()) {
            return no(Refusal::Reason::Full, "the server is too busy for another racer in that match");
        }
    }
    return room;
}

RoomDirectory::Placement RoomDirectory::roomToWatch(const std::string& name, bool caster, const Holder& asker) {
    if (m_config->room.spectating == Spectating::Casters && !caster) {
        return no(Refusal::Reason::CastersOnly, "only casters may watch on this server, with its caster token");
    }
    const auto hasSlot = [&](int spectators) { return spectators < m_config->room.spectators; };
    Room* chosen = find(name);
    const auto appeal = [&](const Room& room) {
        return std::tuple(hasSlot(room.spectatorCount()), room.match() != nullptr, room.listing().players);
    };
    for (Room& room : m_rooms) {
        if (name.empty() && !room.isPrivate() && !room.access().check(asker.identity) &&
            (chosen == nullptr || appeal(room) > appeal(*chosen))) {
            chosen = &room;
        }
    }
    if (const auto refusal = chosen != nullptr && !caster ? chosen->access().check(asker.identity) : std::nullopt) {
        return tl::make_unexpected(*refusal);
    }
    if (!hasSlot(chosen != nullptr ? chosen->spectatorCount() : 0) || spectatorCount() >= maxSpectators) {
        return no(Refusal::Reason::Full, "there is no space for another spectator");
    }
    return chosen != nullptr ? chosen : create({name}, protocol::knownModes(), asker);
}

int RoomDirectory::spectatorCount() const {
    int count = 0;
    for (const Room& room : m_rooms) {
        count += room.spectatorCount();
    }
    return count;
}

RoomDirectory::Placement RoomDirectory::create(const protocol::CreateRoom& request, const Known& known,
                                               const Holder& asker) {
    return createWith(m_config->room, request, known, asker);
}

RoomDirectory::Placement RoomDirectory::createDaily(const Known& known, const Holder& asker) {
    return createWith(forDaily(m_config->room), {}, known, asker);
}

RoomDirectory::Placement RoomDirectory::createWith(const RoomSettings& settings, const protocol::CreateRoom& request,
                                                   const Known& known, const Holder& asker) {
    if (const std::optional<Refusal> refusal = checkMode(known, *findMode(settings.match.mode))) {
        return tl::make_unexpected(*refusal);
    }
    std::string name = request.isPrivate ? "" : request.name;
    if (find(name) != nullptr) {
        return no(Refusal::Reason::Other, "there is already a room of that name");
    }
    if (!makeSpaceFor(asker)) {
        return no(Refusal::Reason::Full, "the server is full");
    }
    const bool isPrivate =
        request.isPrivate || (!name.empty() && std::ranges::count(m_roomKeys, replay::roomKeyOf(name)) > 0);
    const char* stem = settings.daily() ? "daily-" : "room-";
    while (name.empty() || find(name) != nullptr) {
        name = isPrivate ? newCode() : stem + std::to_string(++m_unnamedRooms);
    }
    Room& room = m_rooms.emplace_back(name, isPrivate ? fmt::format("private room {}", ++m_privateRooms) : name,
                                      settings, m_ticks);
    if (request.isPrivate) {
        rememberRoomKey(replay::roomKeyOf(name));
    }
    assignShift(room);
    return &room;
}

void RoomDirectory::rememberRoomKey(std::string key) {
    m_roomKeys.push_back(std::move(key));
    if (m_roomKeys.size() > roomKeysKept) {
        m_roomKeys.pop_front();
    }
}

bool RoomDirectory::rememberCode(const std::string& code) {
    if (const Room* room = find(code)) {
        return room->isPrivate();
    }
    std::string key = replay::roomKeyOf(code);
    const bool known = std::ranges::count(m_roomKeys, key) > 0;
    if (!known && isCode(code)) {
        rememberRoomKey(std::move(key));
    }
    return known || isCode(code);
}

int RoomDirectory::countedRooms() const {
    return static_cast<int>(
        std::ranges::count_if(m_rooms, [](const Room& room) { return !room.evicted() && !room.isFixed(); }));
}

int RoomDirectory::freeRooms() const {
    const RoomSettings& usual = m_config->room;
    const Load match = costOf(fittedToMode(usual.match), usual.seats, usual.fillTo);
    const IpAddress newcomer{}; // One network that has had its share does not make the server full.
    return budget().objection(newcomer, match).empty() ? std::max(m_config->maxRooms - countedRooms(), 0) : 0;
}

EvictionPolicy RoomDirectory::shares() const {
    EvictionPolicy shares;
    for (const Room& room : m_rooms) {
        if (!room.evicted() && !room.isFixed()) {
            shares.add(room.holder());
        }
    }
    return shares;
}

/// A running match is never ended for this, or a visitor could void its result. If the largest holder has no idle
/// room, another network gets one of a few spare ones instead.
bool RoomDirectory::makeSpaceFor(const Holder& asker) {
    const int open = countedRooms();
    if (open < m_config->maxRooms) {
        return true;
    }
    const EvictionPolicy held = shares();
    const auto claimOn = [&](const Room& room) {
        return std::pair(held.lead(room.holder(), asker), -room.listing().players);
    };
    Room* loser = nullptr;
    bool crowdedOut = false;
    for (Room& room : m_rooms) {
        if (room.evicted() || room.isFixed() || claimOn(room).first < EvictionPolicy::enoughToYield) {
            continue;
        }
        crowdedOut = crowdedOut || room.holder().network != asker.network;
        if (room.idle() && (loser == nullptr || claimOn(room) > claimOn(*loser))) {
            loser = &room;
        }
    }
    if (loser != nullptr) {
        loser->evict();
    }
    return loser != nullptr || (crowdedOut && open <= m_config->maxRooms + m_config->maxRooms / 8);
}

MatchBudget RoomDirectory::budget() const {
    MatchBudget budget(m_config->machine, m_busy);
    for (const Room& room : m_rooms) {
        if (!room.idle()) {
            budget.charge(room.holder().network, room.cost());
        }
    }
    return budget;
}

void RoomDirectory::startReadyMatches(const std::vector<Room*>& due, Time now) {
    const bool retry = m_ticks % ticksPerSecond < Room::turnTicks;
    std::optional<MatchBudget> left;
    for (Room* room : due) {
        room->attempt([&] {
            if (!m_starting || !room->wantsToStart(now)) {
                room->hold({});
                return;
            }
            if (room->held() && !retry) {
                return;
            }
            if (!left) {
                left = budget();
            }
            room->hold(left->objection(room->holder().network, room->cost()));
            if (!room->held()) {
                left->charge(room->holder().network, room->cost());
                room->giveSeed(m_seeder.issue(room->chosenSeed()));
            }
        });
    }
}

/// A few rooms are cheapest together, since the first warms the caches for the rest. Many must share the ticks evenly.
void RoomDirectory::assignShift(Room& room) {
    constexpr std::ptrdiff_t fewSeats = 128;
    const auto crowding = [&](const std::vector<Room*>& shift) {
        return std::max((std::ssize(shift) + 1) * m_config->room.seats, fewSeats);
    };
    std::ranges::min_element(m_shifts, {}, crowding)->push_back(&room);
}

void RoomDirectory::tick(Time now, const Threads& threads) {
    const std::vector<Room*>& due = m_shifts.at(static_cast<std::size_t>(++m_ticks % Room::turnTicks));
    startReadyMatches(due, now);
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
        const ServerStatus::Counts counts = room->takeCounts();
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
    for (Room& room : m_rooms) {
        if (!allow && !room.isHeat()) { // A round's heats start together, or not at all.
            room.callOffStart();
        }
    }
}

void RoomDirectory::catchUp(Time now, const Threads& threads) {
    for (Room& room : m_rooms) {
        visit(room, [&] { room.catchUp(m_ticks, now, threads.offload); });
    }
}

void RoomDirectory::sweep(const std::function<void(const Room&)>& evacuate) {
    for (const Room& room : m_rooms) {
        if (room.failure() || room.evicted()) {
            evacuate(room);
        }
    }
    const std::int64_t failures = m_counts.roomFailures;
    m_rooms.remove_if([&](const Room& room) {
        if (room.failure()) {
            if (room.match() != nullptr) {
                m_outbox->storageTasks.emplace_back(ReplayChunk{.match = room.match()->id(), .orphaned = true});
            }
            ++m_counts.roomFailures;
            const std::string cause = cleanText(*room.failure(), protocol::maxReasonCharacters);
            m_outbox->note(LogLine::error(
                "room_failed", fmt::format("[{}] closed after an error: {}", room.label(), cause), room.logFields()));
        }
        const bool over = room.failure() || room.evicted() || (room.vacant() && !room.isFixed());
        if (over) {
            std::ranges::for_each(m_shifts, [&](std::vector<Room*>& shift) { std::erase(shift, &room); });
        }
        return over;
    });
    if (m_counts.roomFailures > failures) {
        openOwnRooms();
    }
}

std::string RoomDirectory::newCode() {
    std::string code(codeLength, ' ');
    while (!isCode(code)) {
        for (char& symbol : code) {
            symbol = codeSymbols[static_cast<std::size_t>(m_random.below(codeSymbols.size()))];
        }
    }
    return code;
}

Room* RoomDirectory::find(const std::string& name) {
    if (name.empty()) {
        return nullptr;
    }
    const auto found =
        std::ranges::find(m_rooms, foldCase(name), [](const Room& room) { return foldCase(room.name()); });
    return found != m_rooms.end() ? &*found : nullptr;
}

Room* RoomDirectory::fullest(const Known& known, bool running, const Holder& asker) {
    const EvictionPolicy held = shares();
    Room* best = nullptr;
    for (Room& room : m_rooms) {
        const bool open = !room.isPrivate() && !room.isDaily() && !room.full() && (room.match() != nullptr) == running;
        const bool waitsUnused = room.isFixed() && room.vacant(); // Its options may suit only those who ask for it.
        if (open && !waitsUnused && !room.isHeat() && !room.evicted() && !room.access().check(asker.identity) &&
            held.lead(room.holder(), asker) < crowdingLead && !checkMode(known, room.mode()) &&
            (best == nullptr || room.listing().players > best->listing().players)) {
            best = &room;
        }
    }
    return best;
}

Room* RoomDirectory::roomHolding(const PlayerId& id, const std::string& wanted) {
    const Room* named = find(wanted);
    Room* newest = nullptr;
    for (Room& room : m_rooms) {
        if (room.holds(id)) {
            return &room;
        }
        if ((wanted.empty() || &room == named) && room.keepsSeatFor(id.identity) &&
            (newest == nullptr || room.match()->id() > newest->match()->id())) {
            newest = &room;
        }
    }
    return newest;
}

protocol::RoomList RoomDirectory::offer(const Known& known) const {
    protocol::RoomList list;
    for (const Room& room : m_rooms) {
        if (!room.isPrivate() && (!room.empty() || room.isFixed()) && !checkMode(known, room.mode())) {
            list.rooms.push_back(room.listing());
        }
    }
    // The server's own come first, and then those that can be joined at once, since a long list is cut short.
    std::ranges::sort(list.rooms, {}, [](const protocol::RoomList::Room& room) {
        return std::tuple(!room.fixed, room.locked || room.players >= room.seats, room.matchRunning, -room.players,
                          room.name);
    });
    list.rooms.resize(std::min<std::size_t>(list.rooms.size(), protocol::maxListedRooms));
    return list;
}

} // namespace mazerace::server
