// What hangs in the air of each theme: dust, spores, snow, embers and the like. Motes show only in the own torchlight.
//
// They keep no state. Where each one is follows from its number and the time, in a square that repeats all over the
// maze, so the air is as full after a teleporter's trip as before it.
#pragma once

#include "client/look/Camera.hpp"
#include "client/look/ViewContext.hpp"
#include "client/look/lighting/ShadowCaster.hpp"

#include <SFML/Graphics/RenderTarget.hpp>

namespace mazerace::client {

/// `shift` is how far crossings of the seam have moved the viewer, and so the air too.
void drawAmbientParticles(sf::RenderTarget& target, const Camera& camera, const ShadowCaster& torch,
                          const ViewContext& viewing, int theme, Float2 shift);

} // namespace mazerace::client
