// How Haunt looks: its dots, orbs and portals, its ghosts and their den.
#pragma once

#include "client/modes/haunt/HauntClient.hpp"
#include "client/modes/haunt/HauntScene.hpp"
#include "client/render/ModeLook.hpp"

namespace mazerace::client {

std::unique_ptr<Layer> makeGhostLayer();

inline const Sheet hauntSheet = declareSheet("haunt.png", {256, 320});

inline const sf::Color dotColour = solidColour(0xfff0b8);
inline const sf::Color orbColour = solidColour(0xa8c0ff);
inline const sf::Color frightColour = solidColour(0x8c98ff);

inline sf::Color colourOfGhost(GhostRole role) {
    constexpr std::array<Colour, 4> colours{0xff4c40, 0xff90d0, 0x50e4f0, 0xffa438};
    return solidColour(colours.at(static_cast<std::size_t>(role)));
}

inline sf::FloatRect ghostIconFrame(GhostRole role) {
    return hauntSheet.cell(static_cast<int>(role), 0);
}

inline sf::FloatRect lifeFrame() {
    return hauntSheet.cell(4, 0);
}

inline sf::FloatRect dotFrame() {
    return hauntSheet.cell(5, 0);
}

inline sf::FloatRect orbFrame(int frame) {
    return hauntSheet.cell(6 + (frame & 3), 0);
}

} // namespace mazerace::client
