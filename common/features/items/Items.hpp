// The systems that make a race a contest. A client predicts the first two for its own racer.
#pragma once

#include "common/features/items/Components.hpp"

namespace mazerace::items {

const Feature& feature();

/// In place of walk(): with the button, boots, gates and wisps.
void move(World& world, const Inputs& inputs, Events& events);
/// Coins, gems and chests.
void collect(World& world, Events& events);
/// What is in a chest, what an item does to others, and where a wisp hops to.
void referee(World& world, const Inputs& inputs, Events& events);

inline int speedOf(const Pocket& pocket, const Tuning& tuning) {
    return tuning.speed * (pocket.dashUntil != 0 ? dashPercent : 100) / 100;
}

int gemsHeld(const World& world, Seat seat);

} // namespace mazerace::items
