// Puts light, memory and terrain together into the picture of the ground.
//
// The work is done on the processor, at the size of the art: some 60,000 pixels however large the window is. That
// needs no shader, and leaves the graphics card, or the software that stands in for one, a single pass to enlarge it.
// Everything is multiplied by the terrain's memory last, so no lamp can uncover ground.
#pragma once

#include "client/look/Camera.hpp"
#include "client/look/ComfortSettings.hpp"
#include "client/look/lighting/Light.hpp"
#include "client/render/Drawing.hpp"
#include "client/render/lighting/CachedLight.hpp"
#include "client/render/terrain/Terrain.hpp"

#include <SFML/Graphics/Texture.hpp>

namespace mazerace::client {

/// A flame's strength, which wavers around 1. Flames with different seeds waver apart.
float flicker(float seconds, int seed, const ComfortSettings& comfort);

class Lighting {
public:
    /// Starts a frame, with this light everywhere.
    void begin(const Camera& camera, const Light& ambient = {});

    /// Firelight: it reddens as it fades, and drives out the cold of memory.
    void addTorch(const ShadowCaster& sight, Rgb colour);

    /// Add it after the torch.
    void addFlood(const WallPiercingLight& flood);

    /// A small coloured light, with shadows of its own.
    void addLamp(const PixelMask& mask, Float2 origin, float radius, Rgb colour);

    /// One of a map's lamps. Add it after the torch: beyond that it is faint, so that memory is not taken for sight.
    void addPool(const CachedLight& pool, Rgb colour);

    /// Covers the whole target. `dimming` runs from 0 for black to 1; `brightness` is the player's setting.
    void draw(sf::RenderTarget& target, const Camera& camera, Terrain& terrain, float dimming, float brightness);

private:
    ShadowCaster m_lampSight;
    // A Light for each pixel, taken apart so that several can be worked on at once.
    Raster<float> m_red;
    Raster<float> m_green;
    Raster<float> m_blue;
    Raster<float> m_warmth;
    Raster<Rgba> m_picture;
    sf::Texture m_texture;
    Mesh m_mesh;
};

} // namespace mazerace::client
