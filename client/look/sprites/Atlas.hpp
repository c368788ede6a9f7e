// The sheets that every mode has, and the pictures on them that the screens show too. Modules declare their own.
#pragma once

#include "client/look/LiveryColours.hpp"
#include "client/look/sprites/Sheets.hpp"
#include "client/look/sprites/WalkCycle.hpp"

namespace mazerace::client {

inline const Sheet racerSheet = declareSheet("racers.png", {256, 24 * racerShapes * 2});
inline const Sheet objectSheet = declareSheet("objects.png", {128, 96});
inline const Sheet fireSheet = declareSheet("fire.png", {256, 80});

/// The `cloth` is in greys, to be dyed and drawn over the rest.
inline Rect racerFrame(int livery, const WalkCycle& walkCycle, bool cloth) {
    const int step = walkCycle.walked > 0 ? (1 + floored(walkCycle.walked / 7)) % 4 : 0;
    const int row = liveryShape(livery) + (cloth ? racerShapes : 0);
    return racerSheet.part({(static_cast<int>(walkCycle.facing) * 4 + step) * 16, row * 24}, {16, 24});
}

inline Rect coinFrame(float turns) {
    return objectSheet.cell(floored(turns * 8) & 7, 0);
}

inline Rect teleporterFrame(float seconds) {
    return objectSheet.cell(floored(seconds * 11) & 7, 16);
}

inline Rect exitFrame(float opened) {
    return objectSheet.cell(rounded(opened * 7), 32);
}

inline Rect torchFrame(float seconds) {
    return objectSheet.cell(floored(seconds * 10) & 3, 64);
}

inline Rect starFrame(bool large) {
    return objectSheet.cell(large ? 1 : 2, 80);
}

/// `age` runs from 0 to 1. A `grey` one is to be dyed.
inline Rect blastFrame(float age, bool grey) {
    return fireSheet.cell(std::clamp(floored(age * 8), 0, 7), grey ? 32 : 0, 32);
}

} // namespace mazerace::client
