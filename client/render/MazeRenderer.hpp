// Draws a Scene's maze and all that is in it. This is where the dark is kept: a scene holds more than the torch has
// shown, and the questions below are the only way by which the HUD may learn what the player can see.
#pragma once

#include "client/render/SpriteRenderer.hpp"
#include "client/render/lighting/Lamps.hpp"
#include "client/render/lighting/Lighting.hpp"

namespace mazerace::client {

class MazeRenderer {
public:
    /// A `watched` one is the audience's: a new floorSerial is only a cut, so all is in place at once.
    MazeRenderer(const Art& art, SpriteRenderer& sprites, bool watched = false)
        : m_art(&art), m_sprites(&sprites), m_watched(watched) {}

    void setComfort(const ComfortSettings& comfort) { m_comfort = comfort; }
    const ComfortSettings& comfort() const { return m_comfort; }

    /// Call first in each frame, with a scene that has a maze.
    void advance(const Scene& scene, const std::vector<SceneEvent>& events, Float2 window, float elapsed);

    /// Covers the whole target.
    void draw(sf::RenderTarget& target, const Scene& scene, float dimming);

    const Camera& camera() const { return m_camera; }

    /// How well the own torch or a flood shows a spot now, from 0 to 1.
    float lit(Spot spot) const;

    /// How well they have ever shown it.
    float seen(Spot spot) const { return smoothStep(0.08F, 0.7F, m_terrain->seen(pixelAt(real(spot)))); }

    /// Falls to 0 while a change of maze or floor is hidden.
    float presence() const { return 1 - smoothStep(0, 1, m_curtain); }

private:
    void enter(const Scene& scene);
    void crossSeam(const Scene& scene);
    void followEvents(const Scene& scene, const std::vector<SceneEvent>& events, float elapsed);
    void moveCurtain(const Scene& scene, float elapsed);
    void castActors(const Scene& scene);
    void addTrickles(const Scene& scene, const std::vector<DrawnThing>& things, float elapsed);

    /// Those that have been seen and are near the view, with each copy that a maze which wraps has there.
    std::vector<DrawnThing> thingsInView(const Scene& scene, Area nearby) const;

    void shine(const Scene& scene, const std::vector<DrawnThing>& things, const ViewContext& sight);
    float shieldShimmer() const { return m_comfort.reducedFlicker ? 0.5F : pulse(m_seconds, 3); }
    ViewContext viewing(const Scene& scene, float dimming = 1) const;

    const Art* m_art;
    SpriteRenderer* m_sprites;
    bool m_watched;
    Camera m_camera;
    ShadowCaster m_torch;
    Lighting m_lighting;
    Lamps m_lamps;
    std::optional<LayerStack> m_layers;
    ComfortSettings m_comfort;

    std::optional<int> m_floorSerial;
    std::map<int, Terrain> m_terrains; ///< This floor's, by maze.
    Terrain* m_terrain = nullptr;
    std::optional<int> m_tripFrom; ///< The maze in which a teleporter's trip began.
    bool m_teleporting = false;    ///< Until the next maze has come.
    int m_mazeIndex = 0;

    float m_seconds = 0;
    float m_curtain = 1;
    bool m_teleported = false; ///< The curtain is for a trip, not for a new floor.
    float m_selfOpacity = 1;
    float m_daylight = 0; ///< One who flies sees all of the maze.
    int m_footfalls = 0;
    Float2 m_lastFeet;
    std::optional<float> m_downSeconds; ///< Since the own player fell, until the respawn.
    Float2 m_seamShift;                 ///< The sum of the jumps that the own racer has made at the seam.
};

} // namespace mazerace::client
