// What moves among a pyramid's doors and prizes: gates that slide open for a ship with the keycard, and a keycard that
// flies to the ship that has won it.
#pragma once

#include "client/render/Effects.hpp"

#include <map>
#include <span>

namespace mazerace::client {

class Relics {
public:
    /// A ship to which they answer.
    struct Visitor {
        int livery = 0;
        Float2 centre;
        int prizes = 0;
    };

    void advance(std::span<const SceneObject> objects, std::span<const Visitor> visitors, Effects& effects,
                 float elapsed);

    /// How far a door has slid open, from 0 to 1.
    float slid(const SceneObject& door) const;

    /// The keycards that are on their way.
    void addSprites(Sprites& sprites) const;

private:
    struct Award {
        int livery = 0;
        int rank = 0;
        Float2 from;
        Float2 to;
        float progress = 0;

        Float2 place() const;
    };

    void award(const Visitor& visitor, Effects& effects);

    std::map<int, float> m_slid;         ///< By door.
    std::map<int, SceneObject> m_prizes; ///< By rank. One is kept after it has left the scene, to fly from its place.
    std::map<int, int> m_held;           ///< By livery.
    std::vector<Award> m_awards;
};

} // namespace mazerace::client
