// The colours that mean the same in the maze and in the HUD, and how each livery looks. No two of the 64 liveries share
// both colour and shape, and the first eight share neither.
#pragma once

#include "client/core/Scene.hpp"
#include "client/render/Art.hpp"

namespace mazerace::client {

inline const sf::Color coinColour{255, 208, 64};
inline const sf::Color exitColour{116, 240, 184};
inline const sf::Color teleporterColour{204, 110, 255};
inline const sf::Color dangerColour{255, 64, 48};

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
    constexpr std::array<std::uint32_t, 8> colours{0x48b8ffff, 0xff5a54ff, 0x70dc6cff, 0xcfa2ffff,
                                                   0xffa03cff, 0xff8cc8ff, 0xf0eee4ff, 0x3ce0d0ff};
    return sf::Color(colours.at(static_cast<std::size_t>(livery) % colours.size()));
}

/// Picks both the racer's headgear and the marker beside the name.
inline int liveryShape(int livery) {
    return (livery + livery / racerShapes) & (racerShapes - 1);
}

} // namespace mazerace::client
