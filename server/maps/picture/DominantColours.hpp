// The colours that a picture's maze is drawn in.
#pragma once

#include "server/maps/picture/ImageDecoder.hpp"

namespace mazerace::maps::picture {

struct DominantColours {
    Rgb8 floor{255, 255, 255};
    Rgb8 wall;
    std::vector<Rgb8> common; ///< With those two.
    bool lightWalls = false;
    bool lossy = false;      ///< As a JPEG is, which has specks of false colour.
    double floorShare = 0.5; ///< Of the pixels that have either colour, not counting margins.

    /// The floor would be mere lines on the walls' colour, so the two are likely the other way round.
    bool hasThinFloor() const { return 3 * floorShare < 1; }

    /// How far a colour is from the floor's, on the side of the walls.
    int contrastOf(Rgb8 colour) const { return lightWalls ? floor.darkerThan(colour) : colour.darkerThan(floor); }

    /// Whether it is far from every blend of the floor and the wall, and from every shade of the wall.
    bool isForeign(Rgb8 colour) const;

    DominantColours swapped() const { return {wall, floor, common, !lightWalls, lossy, 1 - floorShare}; }
};

/// The two that alternate most, so a margin counts for little however wide it is. The darker is the wall.
DominantColours findTones(const Image& image);

} // namespace mazerace::maps::picture
