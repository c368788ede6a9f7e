// How gems, dark coins, chests, items and wisps look. List it before the pickups' look, whose coin it replaces.
#pragma once

#include "client/look/ModeLook.hpp"
#include "common/features/items/Components.hpp"

namespace mazerace::client {

extern const FeatureLook itemsLook;

inline const Sheet itemSheet = declareSheet("items.png", {128, 96});

constexpr Rgba gemColour = solidColour(0xff78c0);
constexpr Rgba itemColour = solidColour(0x68b0ff);
constexpr Rgba darkCoinColour = solidColour(0x8c80b4);
constexpr Rgba flareColour = solidColour(0xff9070);
constexpr Rgba snufferColour = solidColour(0xa890d8);

inline Rect gemFrame(float seconds) {
    const int frame = floored(seconds * 14) % 24;
    return itemSheet.cell(frame < 8 ? frame : 0, 0);
}

/// To be dyed in the colour of whoever has the gem.
inline Rect takenGemFrame() {
    return itemSheet.cell(5, 16);
}

inline Rect darkCoinFrame() {
    return itemSheet.cell(6, 16);
}

/// A question mark, for one that is rolling.
inline Rect itemIcon(items::Kind item) {
    return itemSheet.cell(std::max(static_cast<int>(item) - 1, 0), 16);
}

inline Rect itemChestFrame(float opened) {
    return itemSheet.cell(rounded(saturate(opened) * 3), 32);
}

/// To be dyed, and to have its face drawn over it.
inline Rect wispFrame(float seconds) {
    return itemSheet.cell(floored(seconds * 9) % 6, 48);
}

inline Rect wispFace(float seconds) {
    return itemSheet.cell(std::fmod(seconds, 2.9F) > 2.75F ? 7 : 6, 48);
}

/// From 1 as a coin goes dark to 0 once it is lit.
float darknessOf(const SceneThing& coin);

GoalArrow gemArrow(const Scene& scene);

/// The rings of dark coins, and the last moment of a chest or a gem.
std::unique_ptr<Layer> makePrizeLayer();
/// Flares, gates and snuffers.
std::unique_ptr<Layer> makeThrownLayer();
/// Racers who dash, are snuffed, or are wisps.
std::unique_ptr<Layer> makeCharmLayer();

} // namespace mazerace::client
