// What the audience may know at one tick: everything that can be seen in every maze of the floor. It is to spectators
// and replays what a View is to a racer. It says what happened and not why, so it outlasts any change of the rules.
#pragma once

#include "common/sim/view/View.hpp"

namespace mazerace {

struct RacerState {
    Seat seat = 0;
    std::optional<Transform> place; ///< Empty for one who has left. Rounded like a Thing's.
    Walker walker;
    Score score;
    ComponentValues components; ///< Without their secret fields.

    friend bool operator==(const RacerState&, const RacerState&) = default;
};

struct SpectatorView {
    Tick tick = 0;
    Stage stage;
    std::vector<RacerState> runners; ///< One for each seat, in order.
    std::vector<Prop> props;         ///< By id.

    friend bool operator==(const SpectatorView&, const SpectatorView&) = default;
};

SpectatorView spectatorViewOf(const World& world);

/// All but its props, written over an old one of the same match.
void describeRacers(const World& world, SpectatorView& spectatorView);

/// As much of a world as a View depends on, besides the props: the walls and the racers.
World worldOfRacers(const ModeTraits& mode, const SpectatorView& spectatorView, const Tuning& tuning,
                    std::vector<std::shared_ptr<const PixelMask>> mazes);

void prefetch(const SpectatorView& spectatorView);

} // namespace mazerace
