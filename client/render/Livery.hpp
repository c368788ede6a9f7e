// The colours that mean the same in the maze and in the HUD, and how each livery looks, as SFML wants them.
#pragma once

#include "client/core/Scene.hpp"
#include "client/render/Art.hpp"
#include "common/game/Liveries.hpp"

namespace mazerace::client {

static_assert(racerShapes == looks::markers.size());

inline sf::Color solidColour(Colour colour) noexcept {
    return sf::Color(colour << 8U | 0xffU);
}

inline const sf::Color coinColour = solidColour(looks::coin);
inline const sf::Color exitColour = solidColour(looks::wayOut);
inline const sf::Color teleporterColour = solidColour(looks::teleporter);
inline const sf::Color dangerColour = solidColour(looks::danger);

constexpr float ghostOpacity = 0.5F;

/// The colour in which an object shines, if it does.
inline std::optional<sf::Color> radiance(const SceneObject& object) {
    if (object.kind == SceneObject::Kind::Teleporter) {
        return teleporterColour;
    }
    if (object.open) {
        return object.kind == SceneObject::Kind::Chest ? coinColour : exitColour;
    }
    return std::nullopt;
}

inline sf::Color liveryColour(int livery) {
    return solidColour(looks::colourOf(livery));
}

/// Picks both the racer's headgear and the marker beside the name.
inline int liveryShape(int livery) {
    return static_cast<int>(looks::shapeOf(livery));
}

} // namespace mazerace::client
