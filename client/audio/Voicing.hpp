// Which effect goes with each incident of a fight, whoever hears it. A new enemy, attack or weapon is a new row.
#pragma once

#include "client/audio/Sounds.hpp"
#include "client/core/Witness.hpp"

namespace mazerace::client {

/// The Beast is the one boss of flesh, and has a roar and a tune of its own.
constexpr bool isMachineBoss(ThingKind kind) {
    return isBoss(kind) && kind != kind::beast;
}

/// From close by, and no direction. Empty for what makes no sound, such as a pellet that ended in the air.
std::optional<Play> voiceOf(const Incident& incident, const KnownMaze* maze);

} // namespace mazerace::client
