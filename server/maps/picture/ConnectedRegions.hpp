// Measures how much of a maze the walls of a drawing make.
#pragma once

#include "server/maps/picture/PixelFlags.hpp"

namespace mazerace::maps::picture {

/// Floor, as far as it is joined.
struct Region {
    PixelBox box;
    PixelBox withWalls; ///< Also round each piece of wall that it touches.
    std::int64_t area = 0;
    std::int64_t edge = 0;    ///< How far it runs along walls, other than specks.
    std::int64_t corners = 0; ///< A frame has four, however long it is.

    std::int64_t perimeter() const { return std::int64_t{2} * (box.size().x + box.size().y); }
};

struct Regions {
    Region main;        ///< The one with the most corners.
    Region marked;      ///< The one that holds the place that was asked about.
    int wallPieces = 0; ///< Without specks.
    int specks = 0;
};

Regions measureRegions(const PixelInfos& dots, std::optional<Place> marked = std::nullopt);

} // namespace mazerace::maps::picture
