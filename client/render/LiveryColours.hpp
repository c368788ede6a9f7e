// The colours that mean the same in the maze and in the HUD, and how each livery looks, as SFML wants them.
#pragma once

#include "client/render/Maths.hpp"
#include "common/sim/Liveries.hpp"

namespace mazerace::client {

constexpr int racerShapes = looks::markers.size();

inline sf::Color solidColour(Colour colour) noexcept {
    return sf::Color(colour << 8U | 0xffU);
}

inline const sf::Color coinColour = solidColour(looks::coin);
inline const sf::Color shieldColour = solidColour(0xa8d8ff);
inline const sf::Color exitColour = solidColour(looks::wayOut);
inline const sf::Color teleporterColour = solidColour(looks::teleporter);
inline const sf::Color dangerColour = solidColour(looks::danger);
inline const sf::Color flameColour = solidColour(0xff9c38);

constexpr float ghostOpacity = 0.5F;

inline sf::Color liveryColour(int livery) {
    return solidColour(looks::colourOf(livery));
}

/// Picks both the racer's headgear and the marker beside the name.
inline int liveryShape(int livery) {
    return static_cast<int>(looks::shapeOf(livery));
}

} // namespace mazerace::client
