// How Haunt looks: its dots, orbs and portals, its ghosts and their den.
#pragma once

#include "client/look/ModeLook.hpp"
#include "client/modes/haunt/HauntClient.hpp"
#include "client/modes/haunt/HauntScene.hpp"

namespace mazerace::client {

std::unique_ptr<Layer> makeGhostLayer();

inline const Sheet hauntSheet = declareSheet("haunt.png", {256, 320});

constexpr Rgba dotColour = solidColour(0xfff0b8);
constexpr Rgba orbColour = solidColour(0xa8c0ff);
constexpr Rgba frightColour = solidColour(0x8c98ff);

inline Rgba colourOfGhost(GhostRole role) {
    constexpr std::array<Colour, 4> colours{0xff4c40, 0xff90d0, 0x50e4f0, 0xffa438};
    return solidColour(colours.at(static_cast<std::size_t>(role)));
}

inline Rect ghostIconFrame(GhostRole role) {
    return hauntSheet.cell(static_cast<int>(role), 0);
}

inline Rect lifeFrame() {
    return hauntSheet.cell(4, 0);
}

inline Rect dotFrame() {
    return hauntSheet.cell(5, 0);
}

inline Rect orbFrame(int frame) {
    return hauntSheet.cell(6 + (frame & 3), 0);
}

} // namespace mazerace::client
