// What lies behind the screens when no race does: a made-up maze, remembered all over, that a few torches wander.
#pragma once

#include "client/render/Comfort.hpp"
#include "client/render/Lighting.hpp"
#include "client/render/Sprites.hpp"

namespace mazerace::client {

class Backdrop {
public:
    Backdrop(const Art& art, Sprites& sprites);

    void setComfort(const Comfort& comfort) { m_comfort = comfort; }

    /// Covers the whole target.
    void draw(sf::RenderTarget& target, float elapsed, float dimming);

private:
    struct Wanderer {
        SceneRacer racer;
        Gait gait;
        Tile tile;
        std::size_t side = 0; ///< Into sideSteps: the way to the next tile.
        float progress = 1;
    };

    void walk(Wanderer& wanderer, float elapsed) const;

    Sprites* m_sprites;
    Comfort m_comfort;
    Terrain m_terrain;
    Camera m_camera;
    Sight m_sight;
    Lighting m_lighting;
    std::vector<Wanderer> m_wanderers;
    float m_seconds = 0;
};

} // namespace mazerace::client
