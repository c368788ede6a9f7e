#include "common/features/items/ContestedPickups.hpp"

#include "common/features/items/Components.hpp"
#include "common/features/pickups/Pickups.hpp"

#include <bit>

namespace mazerace::items {

void noteContests(World& world) {
    struct Range {
        Seat seat;
        Transform place;
        int radius;
    };
    thread_local std::vector<Range> ranges;
    ranges.clear();
    Table<Pocket>& pockets = world.table<Pocket>();
    for (const auto& [seat, walker] : world.walkers) {
        const Pocket& pocket = pockets.at(seat);
        const int percent = pocket.dashUntil != 0 || pocket.item == Kind::Boots ? dashPercent : 100;
        if (!world.scores.at(seat).finishedAt) {
            ranges.push_back({seat, world.transforms.at(seat),
                              world.tuning.pickupRadius + warningTicks * world.tuning.speed * percent / 100});
        }
    }

    // A racer who is far from all the others can contest nothing.
    const auto alone = std::ranges::partition(ranges, [&](const Range& one) {
        return std::ranges::any_of(ranges, [&](const Range& other) {
            return other.seat != one.seat &&
                   within(one.place.position, other.place.position, one.radius + other.radius);
        });
    });
    ranges.erase(alone.begin(), alone.end());

    SeatSet contested = 0;
    const auto weigh = [&](EntityId id, SeatSet takenBy) {
        const Transform& prize = world.transforms.at(id);
        SeatSet near = 0;
        for (const auto& [seat, place, radius] : ranges) {
            near |= place.maze == prize.maze && within(place.position, prize.position, radius) ? seatBit(seat) : 0;
        }
        near &= ~takenBy;
        contested |= (near & (near - 1)) != 0 ? near : 0; // Two or more.
    };
    for (const auto& [id, coin] : world.table<Coin>()) {
        weigh(id, coin.takenBy);
    }
    for (const auto& [id, gem] : world.table<Gem>()) {
        weigh(id, 0);
    }
    for (auto& [seat, pocket] : pockets) {
        const Tick since = pocket.contestedSince != 0 ? pocket.contestedSince : world.tick;
        pocket.contestedSince = includes(contested, seat) ? since : 0;
    }
}

SeatSet unsureRacers(const World& world) {
    SeatSet unsure = 0;
    for (const auto& [seat, pocket] : world.table<Pocket>()) {
        const Tick sureSince = pocket.contestedSince != 0 ? pocket.contestedSince - 1 : world.confirmedAt.value_or(0);
        unsure |= world.confirmedAt && world.tick > sureSince + warningTicks ? seatBit(seat) : 0;
    }
    return unsure;
}

} // namespace mazerace::items
