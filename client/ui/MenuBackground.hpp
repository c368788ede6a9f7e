// What lies behind the screens when no race does: a made-up maze, remembered all over, that a few torches wander.
#pragma once

#include "client/look/ComfortSettings.hpp"
#include "client/render/SpriteRenderer.hpp"
#include "client/render/lighting/Lighting.hpp"

namespace mazerace::client {

class MenuBackground {
public:
    MenuBackground(const Art& art, SpriteRenderer& sprites);

    void setComfort(const ComfortSettings& comfort) { m_comfort = comfort; }

    /// Covers the whole target.
    void draw(sf::RenderTarget& target, float elapsed, float dimming);

private:
    struct Wanderer {
        SceneRacer racer;
        WalkCycle walkCycle;
        Tile tile;
        std::size_t side = 0; ///< Into sideSteps: the way to the next tile.
        float progress = 1;
    };

    void walk(Wanderer& wanderer, float elapsed) const;

    SpriteRenderer* m_sprites;
    ComfortSettings m_comfort;
    Terrain m_terrain;
    Camera m_camera;
    ShadowCaster m_sight;
    Lighting m_lighting;
    std::vector<Wanderer> m_wanderers;
    float m_seconds = 0;
};

} // namespace mazerace::client
