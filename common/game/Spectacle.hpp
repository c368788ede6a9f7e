// What the audience may know at one tick: everything that can be seen in every maze of the floor. It is to spectators
// and replays what a View is to a racer. It says what happened and not why, so it outlasts any change of the rules.
#pragma once

#include "common/game/View.hpp"

namespace mazerace {

struct Runner {
    Seat seat = 0;
    std::optional<Transform> place; ///< Empty for one who has left. Rounded like a Thing's.
    Walker walker;
    Score score;
    std::optional<Fighter> fighter;
    std::optional<Ship> ship;

    friend bool operator==(const Runner&, const Runner&) = default;
};

struct Spectacle {
    Tick tick = 0;
    Stage stage;
    std::vector<Runner> runners; ///< One for each seat, in order.
    std::vector<Prop> props;     ///< By id.

    friend bool operator==(const Spectacle&, const Spectacle&) = default;
};

Spectacle spectacleOf(const World& world);

/// Without its props.
Spectacle spectacleOfRunners(const World& world);

/// As much of a world as sight depends on: the walls and the racers.
World worldOfRunners(const Spectacle& spectacle, const Tuning& tuning,
                     std::vector<std::shared_ptr<const PixelMask>> mazes);

} // namespace mazerace
