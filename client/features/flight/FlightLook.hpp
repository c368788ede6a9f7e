// How ships look: the hull as it swings round, the flame and its light, the wake, and what is in tow.
#pragma once

#include "client/features/combat/CombatLook.hpp"

namespace mazerace::client {

extern const FeatureLook flightLook;

/// A ship is led further than a walker, but more lazily, or each bounce would whip the picture about.
constexpr CameraStyle shipCamera{0.36F, 2.6F, true};

/// 20x20. `facing` is in radians. The `cloth` is in greys, to be dyed and drawn over the rest.
Rect shipFrame(int livery, float facing, bool cloth);

inline Rect smallArtifactFrame() {
    return relicSheet.cell(6, 0);
}

/// A line that hangs in the air for a moment.
void addWake(Effects& effects, Float2 from, Float2 to, Rgba colour);

} // namespace mazerace::client
