// How coins, teleporters, exits, spikes and lamps look.
#pragma once

#include "client/look/ModeLook.hpp"
#include "common/features/pickups/Pickups.hpp"

namespace mazerace::client {

extern const FeatureLook pickupsLook;

inline Rect spinningCoin(float seconds) {
    return coinFrame(seconds * 1.1F);
}

inline Rect chestFrame(float opened) {
    return objectSheet.cell(rounded(saturate(opened) * 3), 48);
}

void drawCoin(SpriteBatch& sprites, const DrawnThing& coin);
void markCoin(ShapePainter& canvas, const DrawnThing& coin, const MapSpot& spot);

/// For a mode whose exit is one.
void drawChest(SpriteBatch& sprites, const DrawnThing& chest);

} // namespace mazerace::client
