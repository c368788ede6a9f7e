// The moving picture of each ending, made from the game's sprites.
#pragma once

#include "client/ui/Canvas.hpp"

namespace mazerace::client {

struct EndingPicture {
    struct Moment {
        int livery = 0;
        float seconds = 0;
        bool steady = false; ///< Nothing may flicker.
    };

    std::string_view name;
    sf::Color colour;
    void (*draw)(Canvas&, const Moment&) = nullptr; ///< Fills the canvas.
};

/// For a name that it does not know, that of a player who reached no ending.
const EndingPicture& endingPictureOf(const ModeTraits& traits, std::string_view ending);

/// A wheel of beams, turned by a share of a circle.
void drawRays(Canvas& canvas, Float2 centre, int count, float turn, float reach, sf::Color colour);

} // namespace mazerace::client
