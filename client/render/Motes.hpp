// What hangs in the air of each theme: dust, spores, snow, embers and the like. Motes show only in the own torchlight.
//
// They keep no state. Where each one is follows from its number and the time, in a square that repeats all over the
// maze, so the air is as full after a teleporter's trip as before it.
#pragma once

#include "client/render/Camera.hpp"
#include "client/render/Sight.hpp"

#include <SFML/Graphics/RenderTarget.hpp>

namespace mazerace::client {

struct Air {
    int theme = 0;
    float seconds = 0;
    float opacity = 1;
    bool steady = false; ///< Without twinkling.
    Float2 shift;        ///< By which crossings of the seam have moved the viewer, and so the air too.
};

void drawMotes(sf::RenderTarget& target, const Camera& camera, const Sight& torch, const Air& air);

} // namespace mazerace::client
