// Which objects the HUD and the audience's maps point out, and in what colour.
#pragma once

#include "client/core/Scene.hpp"
#include "client/modes/spelunk/PrizeSigns.hpp"
#include "client/render/Livery.hpp"

namespace mazerace::client {

inline bool isWayOut(const SceneObject& object) {
    return object.kind == SceneObject::Kind::Exit || object.kind == SceneObject::Kind::Chest ||
           object.kind == SceneObject::Kind::Mouth || (object.kind == SceneObject::Kind::Portal && object.open);
}

/// Empty for what cannot be taken.
inline std::optional<sf::Color> prizeColour(const SceneObject& object) {
    switch (object.kind) {
    case SceneObject::Kind::Coin:
    case SceneObject::Kind::Scattergun:
    case SceneObject::Kind::Lance:
        return coinColour;
    case SceneObject::Kind::Crystal:
        return crystalColour;
    case SceneObject::Kind::Heart:
        return heartColour;
    case SceneObject::Kind::Keycard:
    case SceneObject::Kind::Artifact:
        return colourOfPrize(object.rank);
    default:
        return std::nullopt;
    }
}

inline void drawDoorSign(Canvas& canvas, const SceneObject& door, Float2 centre, float scale) {
    const float half = std::max(4.0F, door.radius * scale);
    const Float2 reach = door.upright ? Float2(1.5F, half) : Float2(half, 1.5F);
    const Box bar{centre.x - reach.x, centre.y - reach.y, 2 * reach.x, 2 * reach.y};
    canvas.rectangle(shrunk(bar, -1, -1), ink::night);
    canvas.rectangle(bar, cardColour(door.rank));
}

} // namespace mazerace::client
