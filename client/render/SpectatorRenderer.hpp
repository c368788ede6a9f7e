// Draws the mazes of a SpectatorScene with nothing hidden: the ground, everyone's torchlight and trail, the objects,
// the racers, the fighting and the picture of each event. It is to the audience what the MazeRenderer is to a racer.
#pragma once

#include "client/core/watch/SpectatorScene.hpp"
#include "client/render/ComfortSettings.hpp"
#include "client/render/LayerStack.hpp"
#include "client/render/terrain/SpectatorTerrain.hpp"

#include <deque>

namespace mazerace::client {

/// From 0, for a coin of which everyone has their copy, to 1. It is faint if the `subject` has theirs.
float prominenceOf(const SceneThing& thing, const SpectatorScene& spectatorScene, std::optional<Seat> subject);

class SpectatorRenderer {
public:
    SpectatorRenderer(const Art& art, SpriteBatch& sprites) : m_art(&art), m_sprites(&sprites) {}

    /// Call first in each frame, drawn or not. `elapsed` is by the match's clock.
    void advance(const SpectatorScene& spectatorScene, const ComfortSettings& comfort, float elapsed);

    /// One maze, as far as it is within the target's view.
    void draw(sf::RenderTarget& target, const Camera& camera, const SpectatorScene& spectatorScene, int maze,
              std::optional<Seat> subject, float dimming);

private:
    struct Place {
        SpectatorTerrain terrain;
        LayerStack layers;
        std::map<int, CachedLight> lamps; ///< By thing.
    };

    struct Figure {
        std::optional<int> maze;
        bool teleporting = false; ///< Until it shows in the next maze.
        float presence = 0;       ///< It fades on leaving the maze, and its light with it.
        float torch = 1;          ///< As its Actor has it.
        CachedLight pool;
        std::int64_t castAt = 0; ///< In frames.
    };

    void moveFigure(const ShownRacer& racer, const SpectatorScene& spectatorScene, bool cut, float elapsed);
    void addTorches(SpectatorTerrain::Lights& lights, const SpectatorScene& spectatorScene, int maze, Area view,
                    float zoom);
    void echoTorches(SpectatorTerrain::Lights& lights, Lap lap);
    void addLamp(SpectatorTerrain::Lights& lights, Place& place, const DrawnThing& thing, Area view);
    void addFloods(SpectatorTerrain::Lights& lights, const Place& place, Area view);
    void addFlares(SpectatorTerrain::Lights& lights, const Place& place, const ViewContext& viewing);

    const Art* m_art;
    SpriteBatch* m_sprites;
    ComfortSettings m_comfort;
    std::map<int, Place> m_places;
    std::map<Seat, Figure> m_figures;
    std::vector<CachedLight> m_floods;
    std::vector<CachedLight> m_flares;
    std::deque<CachedLight> m_echoes; ///< Of the torches whose light crosses the seam.
    ShadowCaster m_sight;
    std::optional<int> m_cut;
    std::int64_t m_frame = 0;
    float m_seconds = 0;
};

} // namespace mazerace::client
