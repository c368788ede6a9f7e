// Draws the ships of one maze: the hull as it swings round, the flame and its light, the wake, and what is in tow.
#pragma once

#include "client/render/Effects.hpp"

#include <map>
#include <span>

namespace mazerace::client {

/// The same, with its engine off: for one that has left the maze, and is fading away.
inline SceneRacer coasting(SceneRacer racer) {
    racer.velocity = {};
    if (racer.ship) {
        racer.ship->thrusting = false;
    }
    return racer;
}

class Fleet {
public:
    /// Exhaust and wrecks go into `effects`. Racers who are on foot are passed over.
    void advance(std::span<const SceneRacer> racers, Effects& effects, const Viewing& viewing, float elapsed);

    /// The racer must be one of those last given. The `wash` is a colour to lay over the hull, as for a hit.
    void addSprites(Sprites& sprites, const SceneRacer& racer, float opacity, const Viewing& viewing,
                    sf::Color wash = sf::Color::Transparent) const;

    /// The light of the flames, for the first few racers that show one.
    std::vector<Flare> flares(const PixelMask& mask, const Viewing& viewing) const;

private:
    struct Craft {
        Float2 centre;
        float facing = 0;
        float throttle = 0;
        float kick = 0;            ///< Falls from 1 after the thruster lights.
        std::optional<float> down; ///< Seconds since it was destroyed.
        std::optional<Float2> tow; ///< Where the artifact is.

        void steer(const SceneRacer& racer, const SceneShip& ship, float elapsed);
    };

    std::map<int, Craft> m_crafts; ///< By livery.
    std::vector<int> m_order;      ///< Their liveries, as they were given.
};

} // namespace mazerace::client
