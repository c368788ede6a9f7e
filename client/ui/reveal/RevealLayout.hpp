// Where the reveal puts its mazes and its panel, so that the mazes are as large as the window allows.
#pragma once

#include "client/ui/Canvas.hpp"

namespace mazerace::client {

/// Takes a maze's pixels to the window's.
struct Placement {
    Float2 corner;
    float zoom = 1;

    Float2 toWindow(Float2 point) const { return corner + point * zoom; }
};

struct RevealLayout {
    std::vector<Placement> mazes;
    Box panel;           ///< In the canvas's units.
    bool beside = false; ///< The panel is right of the mazes, and not below them.
};

/// The panel has one size if it goes beside the mazes and another if it goes below. There must be a maze. The `footer`
/// is left free.
RevealLayout arrangeReveal(const Canvas& canvas, float footer, std::span<const Float2> mazeSizes, Float2 panelBeside,
                           Float2 panelBelow);

/// How many of the window's pixels make one of the canvas's units.
inline float pixelsPerUnit(const Canvas& canvas) {
    return 1 / canvas.toUnits({1, 1}).x;
}

} // namespace mazerace::client
