// One maze of a route picture: its walls from the mask, the routes through it, its objects, and where each route ends.
#pragma once

#include "common/replay/TrailPlacer.hpp"
#include "server/pictures/Bitmap.hpp"
#include "server/pictures/RoutePicture.hpp"

namespace mazerace::pictures {

class MazePanel {
public:
    MazePanel(Bitmap& bitmap, Dot corner, int tileDots, const replay::FloorTimeline& timeline, int maze);

    /// The runs must be best first.
    void draw(const std::vector<Run>& runs);

private:
    /// Racers who must share a lane take turns along it, in dashes.
    struct Lane {
        int offset = 0;
        int width = 1;
        int sharers = 1;
        int turn = 0;
    };

    Dot dotOf(Pixel pixel) const { return m_corner + Dot{pixel.x, pixel.y} * m_tileDots / tilePixels; }
    Dot centre(Tile tile) const { return dotOf(pixelOf(centreOf(tile))); }
    bool holds(const RouteStep& step) const { return step.maze == m_maze && m_mask->contains(step.tile); }
    const Trail& trailOf(const Run& run) const { return m_timeline->trails().at(static_cast<std::size_t>(run.seat)); }

    void drawWalls();
    void drawRoutes(const std::vector<Run>& runs);
    void drawRoute(const Run& run, const Lane& lane);
    void drawLine(Pixel from, Pixel to, const Lane& lane, Ink ink);
    void drawObjects();
    void drawEnds(const std::vector<Run>& runs);

    Bitmap* m_bitmap;
    Dot m_corner;
    int m_tileDots;
    int m_signRadius;
    const replay::FloorTimeline* m_timeline;
    int m_maze;
    const PixelMask* m_mask;
    Dot m_size;
    replay::TrailPlacer m_tracer;
    std::array<bool, 256> m_isRouteInk{};
};

} // namespace mazerace::pictures
