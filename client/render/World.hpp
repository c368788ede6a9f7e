// Draws a Scene's maze and all that is in it. This is where the dark is kept: a scene holds more than the torch has
// shown, and the questions below are the only way by which the HUD may learn what the player can see.
#pragma once

#include "client/render/Effects.hpp"
#include "client/render/Enemies.hpp"
#include "client/render/Fleet.hpp"
#include "client/render/Ghosts.hpp"
#include "client/render/Lamps.hpp"
#include "client/render/Limelight.hpp"
#include "client/render/Relics.hpp"

namespace mazerace::client {

class World {
public:
    /// A `watched` one is the audience's: a new floorSerial is only a cut, so all is in place at once.
    World(const Art& art, Sprites& sprites, bool watched = false)
        : m_art(&art), m_sprites(&sprites), m_watched(watched) {}

    void setComfort(const Comfort& comfort) { m_comfort = comfort; }
    const Comfort& comfort() const { return m_comfort; }

    /// Call first in each frame, with a scene that has a maze.
    void advance(const Scene& scene, const std::vector<Cue>& cues, Float2 window, float elapsed);

    /// Covers the whole target.
    void draw(sf::RenderTarget& target, const Scene& scene, float dimming);

    const Camera& camera() const { return m_camera; }

    /// How well the own torch shows a spot now, from 0 to 1.
    float lit(Spot spot) const { return smoothStep(0.08F, 0.7F, m_torch.visibility(pixelAt(real(spot)))); }

    /// How well it has ever shown it.
    float seen(Spot spot) const { return smoothStep(0.08F, 0.7F, m_terrain->seen(pixelAt(real(spot)))); }

    /// Falls to 0 while a change of maze or floor is hidden.
    float presence() const { return 1 - smoothStep(0, 1, m_curtain); }

private:
    void enter(const Scene& scene);
    void crossSeam(const Scene& scene);
    void restart(const Scene& scene);
    void moveCurtain(const Scene& scene, float elapsed);
    void followFight(const Scene& scene, float elapsed);
    void followFlight(const Scene& scene, float elapsed);
    void followHaunt(const Scene& scene, float elapsed);

    /// Those that are near the view, with each copy that a maze which wraps has there.
    std::vector<SceneObject> objectsInView(const Scene& scene) const;
    std::vector<Float2> denGatesInView(const Scene& scene) const;

    void addHaunt(const Scene& scene, const Viewing& sight);
    void shine(const Scene& scene);
    void addSelf(const Scene& scene);
    void addRacer(const SceneRacer& racer, float opacity, sf::Color wash = sf::Color::Transparent);
    Viewing viewing(float dimming = 1) const;

    const Art* m_art;
    Sprites* m_sprites;
    bool m_watched;
    Camera m_camera;
    Sight m_torch;
    Lighting m_lighting;
    Lamps m_lamps;
    Effects m_effects;
    Enemies m_enemies;
    Fleet m_fleet;
    Relics m_relics;
    Ghosts m_ghosts;
    Limelight m_limelight;
    Witness m_witness;
    Comfort m_comfort;

    std::optional<int> m_floorSerial;
    std::map<int, Terrain> m_terrains; ///< This floor's, by maze.
    Terrain* m_terrain = nullptr;
    std::optional<int> m_tripFrom; ///< The maze in which a teleporter's trip began.
    int m_mazeIndex = 0;

    std::map<int, Gait> m_gaits; ///< By livery.
    float m_seconds = 0;
    float m_curtain = 1;
    bool m_teleported = false; ///< The curtain is for a trip, not for a new floor.
    float m_opened = 0;
    float m_sealed = 0;
    float m_selfOpacity = 1;
    Float2 m_lastFeet;
    float m_downSeconds = 0;                      ///< Since the own player fell, until the restart.
    bool m_restarted = false;                     ///< It has been taken to the start, and is yet to get up.
    Float2 m_seamShift;                           ///< The sum of the jumps that the own racer has made at the seam.
    std::array<float, allSides.size()> m_turns{}; ///< How far the hint of a turn to each side has faded in.
    float m_hurt = 0;                             ///< Falls from 1 after a hit.
};

} // namespace mazerace::client
