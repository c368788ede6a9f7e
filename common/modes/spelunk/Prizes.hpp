// Prizes and doors, which each player takes in turn: the first card, the first door, the second card, and so on to the
// artifact and the exit. A player's coins are the prizes held, and the floor's quota is all of them.
#pragma once

#include "common/features/flight/Ship.hpp"
#include "common/modes/spelunk/Components.hpp"
#include "common/sim/World.hpp"
#include "common/sim/view/View.hpp"

namespace mazerace {

/// These two are predicted.
void takePrizes(World& world, Events& events);
void passDoors(World& world, Events& events);

/// It also repairs the ship. Does nothing unless it is the player's next prize.
void awardPrize(World& world, Seat seat, Prize& prize, Events& events);

/// The doors that are solid for a player.
std::vector<Barrier> barriersFor(const World& world, Seat seat);

/// The last door passed, or the start.
Transform checkpointOf(const World& world, Seat seat);

/// Which door or prize a player is after. Neither, once it is the exit.
struct QuestGoal {
    ThingKind kind = kind::exit;
    int rank = 0;

    static QuestGoal of(int coins, int doorsPassed, int quota);
    static QuestGoal of(const View& view);
    bool is(const Thing& thing) const;
    std::optional<Vec> placeAmong(const std::vector<Prop>& props) const;

    friend bool operator==(const QuestGoal&, const QuestGoal&) = default;
};

} // namespace mazerace
