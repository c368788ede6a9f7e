// Draws the mazes of a SpectatorScene with nothing hidden: the ground, everyone's torchlight and trail, the objects,
// the racers, the fighting and the picture of each event. It is to the audience what the MazeRenderer is to a racer.
#pragma once

#include "client/look/ComfortSettings.hpp"
#include "client/look/SpectatorFloor.hpp"
#include "client/render/SpriteRenderer.hpp"
#include "client/render/terrain/SpectatorTerrain.hpp"

#include <deque>

namespace mazerace::client {

class SpectatorRenderer {
public:
    SpectatorRenderer(const Art& art, SpriteRenderer& sprites) : m_art(&art), m_sprites(&sprites) {}

    /// Call first in each frame, drawn or not. `elapsed` is by the match's clock.
    void advance(const SpectatorScene& spectatorScene, const ComfortSettings& comfort, float elapsed);

    /// One maze, as far as it is within the target's view.
    void draw(sf::RenderTarget& target, const Camera& camera, const SpectatorScene& spectatorScene, int maze,
              std::optional<Seat> subject, float dimming);

private:
    struct Place {
        SpectatorTerrain terrain;
        std::map<int, CachedLight> lamps; ///< By thing.
    };

    struct CastTorch {
        int maze = 0;
        float radius = 0;
        CachedLight pool;
        std::int64_t castAt = 0; ///< In frames.
    };

    void addTorches(SpectatorTerrain::Lights& lights, const SpectatorScene& spectatorScene, int maze, Area view,
                    float zoom);
    void echoTorches(SpectatorTerrain::Lights& lights, Lap lap);
    void addLamp(SpectatorTerrain::Lights& lights, Place& place, const DrawnThing& thing, Area view);
    void addFloods(SpectatorTerrain::Lights& lights, const LayerStack& layers, Area view);
    void addFlares(SpectatorTerrain::Lights& lights, const LayerStack& layers, const ViewContext& viewing);

    const Art* m_art;
    SpriteRenderer* m_sprites;
    ComfortSettings m_comfort;
    std::map<int, Place> m_places;
    SpectatorFloor m_floor;
    std::map<Seat, CastTorch> m_torches;
    std::vector<CachedLight> m_floods;
    std::vector<CachedLight> m_flares;
    std::deque<CachedLight> m_echoes; ///< Of the torches whose light crosses the seam.
    ShadowCaster m_sight;
    std::optional<int> m_cut;
    std::int64_t m_frame = 0;
};

} // namespace mazerace::client
