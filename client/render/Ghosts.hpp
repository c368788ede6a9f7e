// Draws Haunt's ghosts, and remembers what their animation needs between frames. A body shows only in the light, and
// eyes show through walls.
#pragma once

#include "client/render/Effects.hpp"
#include "client/render/Viewing.hpp"

#include <map>

namespace mazerace::client {

/// The circle within which eyes show.
struct Eyeshot {
    Float2 centre;
    float radius = 0;

    /// From 0 at its edge to 1.
    float shows(Float2 point) const {
        return radius > 0 ? smoothStep(radius, 0.72F * radius, magnitude(point - centre)) : 0;
    }
};

class Ghosts {
public:
    /// An eaten ghost trails sparks into `effects`.
    void advance(const Fray& fray, Lap lap, Effects& effects, const Viewing& viewing, float elapsed);

    /// For a viewer who has crossed the seam.
    void shift(Float2 by);

    void addSprites(Sprites& sprites, const Viewing& viewing, const Eyeshot& eyeshot = {}) const;

    /// None is cast by a ghost in the dark.
    std::vector<Flare> flares(const Viewing& viewing) const;

    /// A torch's colour, turned towards the orbs' for as long as the fright lasts.
    Rgb tinted(Rgb flame) const;

private:
    /// Each share runs from 0 to 1, and follows the ghost's state within a moment.
    struct Figure {
        SceneGhost ghost;
        Float2 gaze;
        float presence = 0;
        float frightened = 0;
        float eaten = 0;
        float dozing = 0;
    };

    /// How much of its own colour a figure has lost to fright. That comes back during the warning.
    float pallorOf(const Figure& figure, const Viewing& viewing) const;
    sf::Color glowOf(const Figure& figure, const Viewing& viewing) const;
    void addBody(Sprites& sprites, const Figure& figure, const Viewing& viewing) const;
    void addEyes(Sprites& sprites, const Figure& figure, const Viewing& viewing, float opacity) const;

    std::map<int, Figure> m_figures; ///< By id. One that has left the scene stays until it has faded.
    float m_frightSecondsLeft = 0;
    float m_tint = 0;
};

} // namespace mazerace::client
