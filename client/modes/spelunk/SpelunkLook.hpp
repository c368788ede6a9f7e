// How a pyramid's doors, prizes and way out look.
#pragma once

#include "client/features/flight/FlightLook.hpp"
#include "client/modes/spelunk/SpelunkClient.hpp"

namespace mazerace::client {

constexpr Rgba daylightColour = solidColour(0xd8f0ff);

/// Of a keycard and its door: red, green and blue, whose symbols are a triangle, a circle and a square.
inline Rgba cardColour(int rank) {
    return solidColour(looks::colourOfCard(rank));
}

inline Rect keycardFrame(int rank) {
    return relicSheet.cell(rank, 0);
}

inline Rect lockFrame(int rank) {
    return relicSheet.cell(3 + rank, 0);
}

inline Rect artifactFrame(float seconds) {
    return relicSheet.cell(floored(seconds * 5) & 3, 32, 32);
}

} // namespace mazerace::client
