// Puts light, memory and terrain together into the picture of the ground.
//
// The work is done on the processor, at the size of the art: some 60,000 pixels however large the window is. That
// needs no shader, and leaves the graphics card, or the software that stands in for one, a single pass to enlarge it.
// Everything is multiplied by the terrain's memory last, so no lamp can uncover ground.
#pragma once

#include "client/render/Camera.hpp"
#include "client/render/Comfort.hpp"
#include "client/render/Light.hpp"
#include "client/render/Mesh.hpp"
#include "client/render/Pool.hpp"
#include "client/render/Terrain.hpp"

#include <SFML/Graphics/Texture.hpp>

namespace mazerace::client {

/// A flame's strength, which wavers around 1. Flames with different seeds waver apart.
float flicker(float seconds, int seed, const Comfort& comfort);

class Lighting {
public:
    /// Starts a frame, with this light everywhere.
    void begin(const Camera& camera, const Light& ambient = {});

    /// Firelight: it reddens as it fades, and drives out the cold of memory.
    void addTorch(const Sight& sight, Rgb colour);

    /// Add it after the torch.
    void addFlood(const Flood& flood);

    /// A small coloured light, with shadows of its own.
    void addLamp(const PixelMask& mask, Float2 origin, float radius, Rgb colour);

    /// One of a map's lamps. Add it after the torch: beyond that it is faint, so that memory is not taken for sight.
    void addPool(const Pool& pool, Rgb colour);

    /// Covers the whole target. `dimming` runs from 0 for black to 1; `brightness` is the player's setting.
    void draw(sf::RenderTarget& target, const Camera& camera, Terrain& terrain, float dimming, float brightness);

private:
    Sight m_lampSight;
    Raster<Light> m_light;
    Raster<sf::Color> m_picture;
    sf::Texture m_texture;
    Mesh m_mesh;
};

} // namespace mazerace::client
