// How the controls of a fight are named on the screen, for the device in use.
#pragma once

#include "client/ui/Canvas.hpp"
#include "client/ui/input/Keyboard.hpp"

namespace mazerace::client {

/// All are empty for someone who only watches.
struct FightKeys {
    std::string weapon;
    std::string heal;
    std::string ammo;
    std::string upgrade;
    std::string respawn;
    bool numbered = false;           ///< The slots have keys.
    std::vector<Canvas::Hint> every; ///< These and the rest, with what they do.
};

FightKeys fightKeysOf(const Bindings& bindings, bool gamepad);
FightKeys flightKeysOf(const Bindings& bindings, bool gamepad);

/// "W A S D"
std::string steeringKeysOf(const Bindings& bindings);

float keycapWidth(const Canvas& canvas, std::string_view key);

/// A small one, from `left` on. Nothing for an empty key.
void drawKeycap(Canvas& canvas, std::string_view key, Float2 left, float opacity = 1);

/// The rows share the box's height.
void drawKeyList(Canvas& canvas, std::span<const Canvas::Hint> hints, Box box, float opacity = 1);

} // namespace mazerace::client
