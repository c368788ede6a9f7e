// The colours that mean the same in the maze and in the HUD, and how each livery looks, as SFML wants them.
#pragma once

#include "client/core/Scene.hpp"
#include "client/render/Art.hpp"
#include "common/sim/Liveries.hpp"

namespace mazerace::client {

static_assert(racerShapes == looks::markers.size());

inline sf::Color solidColour(Colour colour) noexcept {
    return sf::Color(colour << 8U | 0xffU);
}

inline const sf::Color coinColour = solidColour(looks::coin);
inline const sf::Color crystalColour = solidColour(0x68dce4);
inline const sf::Color heartColour = solidColour(0xff6a78);
inline const sf::Color shieldColour = solidColour(0xa8d8ff);
inline const sf::Color sealColour = solidColour(0xff64c0);
inline const sf::Color exitColour = solidColour(looks::wayOut);
inline const sf::Color teleporterColour = solidColour(looks::teleporter);
inline const sf::Color dangerColour = solidColour(looks::danger);
inline const sf::Color artifactColour = solidColour(0xffc850);
inline const sf::Color flameColour = solidColour(0xff9c38);
inline const sf::Color daylightColour = solidColour(0xd8f0ff);
inline const sf::Color dotColour = solidColour(0xfff0b8);
inline const sf::Color orbColour = solidColour(0xa8c0ff);
inline const sf::Color frightColour = solidColour(0x8c98ff);

inline sf::Color colourOfGhost(GhostRole role) {
    constexpr std::array<Colour, 4> colours{0xff4c40, 0xff90d0, 0x50e4f0, 0xffa438};
    return solidColour(colours.at(static_cast<std::size_t>(role)));
}

/// Of a keycard and its door: red, green and blue, whose symbols are a triangle, a circle and a square.
inline sf::Color cardColour(int rank) {
    return solidColour(looks::colourOfCard(rank));
}

constexpr float ghostOpacity = 0.5F;

/// Of its shots.
inline sf::Color weaponColour(Weapon weapon) {
    constexpr std::array<Colour, weaponCount> colours{0xffe9a0, 0xffa040, 0xc884ff, 0x70f0ff};
    return solidColour(colours.at(static_cast<std::size_t>(weapon)));
}

/// Of whatever a mode has for coins.
inline sf::Color lootColour(const ModeTraits& traits) {
    if (traits.roves()) {
        return dotColour;
    }
    return traits.coinWord == "crystal" ? crystalColour : coinColour;
}

/// The colour in which an object shines, if it does.
inline std::optional<sf::Color> radiance(const SceneObject& object) {
    if (object.kind == SceneObject::Kind::Teleporter) {
        return teleporterColour;
    }
    if (object.kind == SceneObject::Kind::Crystal) {
        return crystalColour;
    }
    if (object.kind == SceneObject::Kind::Orb) {
        return orbColour;
    }
    if (object.kind == SceneObject::Kind::Door || object.kind == SceneObject::Kind::Keycard) {
        return cardColour(object.rank);
    }
    if (object.kind == SceneObject::Kind::Artifact) {
        return artifactColour;
    }
    if (object.kind == SceneObject::Kind::Mouth) {
        return object.open ? std::optional(daylightColour) : std::nullopt;
    }
    if (object.open) {
        return object.kind == SceneObject::Kind::Chest ? coinColour : exitColour;
    }
    return std::nullopt;
}

/// How far that light reaches.
inline float radianceRadius(const SceneObject& object) {
    if (object.kind == SceneObject::Kind::Artifact || object.kind == SceneObject::Kind::Mouth) {
        return 72;
    }
    return object.kind == SceneObject::Kind::Crystal || object.kind == SceneObject::Kind::Orb ? 28 : 42;
}

inline bool isOpenWayOut(const SceneObject& object) {
    return object.open && object.kind != SceneObject::Kind::Door;
}

inline sf::Color liveryColour(int livery) {
    return solidColour(looks::colourOf(livery));
}

/// Picks both the racer's headgear and the marker beside the name.
inline int liveryShape(int livery) {
    return static_cast<int>(looks::shapeOf(livery));
}

} // namespace mazerace::client
