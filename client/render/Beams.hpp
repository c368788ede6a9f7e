// The beams of an enemy that is striking. They run down the lanes that its warning marked.
#pragma once

#include "client/render/Camera.hpp"
#include "client/render/Mesh.hpp"
#include "client/render/Viewing.hpp"

namespace mazerace::client {

void drawBeams(sf::RenderTarget& target, const Camera& camera, const Fray& fray, const PixelMask& mask,
               const Viewing& viewing);

} // namespace mazerace::client
