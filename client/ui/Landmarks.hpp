// Which objects the HUD and the audience's maps point out, and in what colour.
#pragma once

#include "client/core/Scene.hpp"
#include "client/render/Livery.hpp"
#include "client/ui/flight/FlightSigns.hpp"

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

} // namespace mazerace::client
