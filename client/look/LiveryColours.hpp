// The colours that mean the same in the maze and in the HUD, and how each livery looks.
#pragma once

#include "client/look/Maths.hpp"
#include "common/sim/Liveries.hpp"

namespace mazerace::client {

constexpr int racerShapes = looks::markers.size();

constexpr Rgba solidColour(Colour colour) {
    const auto part = [colour](unsigned shift) { return static_cast<std::uint8_t>(colour >> shift); };
    return {part(16), part(8), part(0)};
}

constexpr Rgba coinColour = solidColour(looks::coin);
constexpr Rgba shieldColour = solidColour(0xa8d8ff);
constexpr Rgba exitColour = solidColour(looks::wayOut);
constexpr Rgba teleporterColour = solidColour(looks::teleporter);
constexpr Rgba dangerColour = solidColour(looks::danger);
constexpr Rgba flameColour = solidColour(0xff9c38);

namespace ink {
constexpr Rgba bright{250, 240, 218};
constexpr Rgba plain{216, 204, 180};
constexpr Rgba faint{150, 142, 136};
constexpr Rgba brass{156, 122, 66};
constexpr Rgba alarm{255, 106, 88};
constexpr Rgba herald{140, 212, 255};
constexpr Rgba night{13, 11, 20};
} // namespace ink

constexpr float ghostOpacity = 0.5F;

inline Rgba liveryColour(int livery) {
    return solidColour(looks::colourOf(livery));
}

/// Picks both the racer's headgear and the marker beside the name.
inline int liveryShape(int livery) {
    return static_cast<int>(looks::shapeOf(livery));
}

} // namespace mazerace::client
