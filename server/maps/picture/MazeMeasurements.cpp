#include "server/maps/picture/MazeMeasurements.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numbers>
#include <numeric>

namespace mazerace::maps::picture {
namespace {

constexpr std::size_t mostPieces = 1'000'000;
constexpr int specksToCorridor = 6;

/// Walls that touch each other.
struct Piece {
    Place seed;
    PixelBox box;
    std::int64_t pixels = 0;
};

std::vector<Piece> findPieces(PixelInfos& dots) {
    std::vector<Piece> pieces;
    const auto isNew = [&](Place place) { return dots[place].wall() && !dots[place].seen; };
    forEachPlace(dots.box(), [&](Place seed) {
        if (isNew(seed) && pieces.size() <= mostPieces) {
            Tally tally;
            flood(dots.box(), seed, Joined::ByCorners, isNew, [&](Place place) {
                dots[place].seen = true;
                tally.add(place);
            });
            pieces.push_back({seed, tally.box(), tally.count()});
        }
    });
    return pieces;
}

/// Round the large ones of those pieces that count.
template <typename Counts>
std::optional<PixelBox> boxOfLarge(const std::vector<Piece>& pieces, const Counts& counts) {
    const int longest =
        std::ranges::max(pieces, {}, [](const Piece& piece) { return piece.box.extent(); }).box.extent();
    std::optional<PixelBox> large;
    for (const Piece& piece : pieces) {
        if (4 * piece.box.extent() >= longest && counts(piece)) {
            large = large.value_or(piece.box);
            large->include(piece.box);
        }
    }
    return large;
}

/// The maze is the large pieces, and the small ones that lie among them. A bar along the picture's edge is a window's,
/// if all else keeps clear of that edge.
PixelBox setStraysAside(PixelInfos& dots, const std::vector<Piece>& pieces) {
    const PixelBox inner = dots.box().grown(-1);
    const auto isNoBar = [&](const Piece& piece) {
        return inner.contains(piece.box) ||
               4 * piece.pixels < std::int64_t{3} * piece.box.size().x * piece.box.size().y;
    };
    PixelBox large = boxOfLarge(pieces, [](const Piece& /*piece*/) { return true; }).value_or(PixelBox{});
    if (const std::optional<PixelBox> rest = boxOfLarge(pieces, isNoBar); rest && inner.contains(*rest)) {
        large = *rest;
    }
    PixelBox maze = large;
    for (const Piece& piece : pieces) {
        if (large.contains(piece.box.centre())) {
            maze.include(piece.box);
        } else {
            flood(
                dots.box(), piece.seed, Joined::ByCorners,
                [&](Place place) { return dots[place].wall() && !dots[place].stray; },
                [&](Place place) { dots[place].stray = true; });
        }
    }
    return maze;
}

void wipeSpecks(PixelInfos& dots, const std::vector<Piece>& pieces, double corridor) {
    for (const Piece& piece : pieces) {
        if (piece.box.extent() * specksToCorridor <= corridor) {
            flood(
                dots.box(), piece.seed, Joined::ByCorners, [&](Place place) { return dots[place].wall(); },
                [&](Place place) { dots[place].level = PixelInfo::white; });
        }
    }
}

/// How much corridor there is of each width. Each row or column that crosses one from wall to wall counts once, so a
/// chamber weighs by its length and not its area, and a margin not at all.
class Widths {
public:
    Widths(const PixelInfos& dots, const PixelBox& box)
        : m_dots(dots), m_box(box), m_counts(static_cast<std::size_t>(box.extent()) + 1) {
        std::vector<int> wallAbove(static_cast<std::size_t>(box.size().x), noWall);
        int wallLeft = noWall;
        forEachPlace(box, [&](Place place) {
            wallLeft = place.x == box.low.x ? noWall : wallLeft;
            if (dots[place].wall()) {
                int& above = wallAbove[static_cast<std::size_t>(place.x - box.low.x)];
                addRun(place, {1, 0}, wallLeft == noWall ? 0 : place.x - wallLeft - 1);
                addRun(place, {0, 1}, above == noWall ? 0 : place.y - above - 1);
                wallLeft = place.x;
                above = place.y;
            }
        });
    }

    /// On the narrow side of the middle, since bends and junctions measure wide.
    std::optional<double> usual() const {
        if (m_total == 0) {
            return std::nullopt;
        }
        std::size_t third = 0;
        for (std::int64_t passed = 0; 3 * passed < m_total;) {
            passed += m_counts[++third];
        }
        double sum = 0;
        double count = 0;
        for (std::size_t width = third - third / 5; width <= third + third / 5 && width < m_counts.size(); ++width) {
            sum += static_cast<double>(m_counts[width]) * static_cast<double>(width);
            count += static_cast<double>(m_counts[width]);
        }
        return sum / count;
    }

    bool isCommon(int width) const {
        const auto index = static_cast<std::size_t>(width);
        return index < m_counts.size() && 10 * m_counts[index] > m_total;
    }

private:
    static constexpr int noWall = -1;

    /// The floor through a place along a line, counted no further than `most`.
    int chord(Place middle, Place step, int most) const {
        int length = 1;
        for (const Place way : {step, step * -1}) {
            for (Place place = middle + way; length < most; place = place + way, ++length) {
                if (!m_box.contains(place)) {
                    return most;
                }
                if (m_dots[place].wall()) {
                    break;
                }
            }
        }
        return length;
    }

    void addRun(Place end, Place step, int length) {
        const Place middle = end - step * (length / 2 + 1);
        if (length == 0 || chord(middle, {step.y, step.x}, length) < length) {
            return; // It runs along a corridor, not across.
        }
        const int slant = std::min(chord(middle, {1, 1}, length), chord(middle, {1, -1}, length));
        const auto width = std::min(std::lround(slant * std::numbers::sqrt2), long{length});
        ++m_counts[static_cast<std::size_t>(width)];
        ++m_total;
    }

    const PixelInfos& m_dots;
    PixelBox m_box;
    std::vector<std::int64_t> m_counts;
    std::int64_t m_total = 0;
};

/// The largest blocks that explain every edge. The first kind also fit the box; the second, if the maze is large enough
/// to tell, allow it a black border of any thickness.
std::array<Blocks, 2> findBlocks(const PixelInfos& dots, const PixelBox& box) {
    constexpr std::size_t fewestEdges = 4;
    std::array<std::vector<int>, 2> edges;
    std::array<std::vector<bool>, 2> known;
    known.fill(std::vector<bool>(static_cast<std::size_t>(dots.box().extent())));
    forEachPlace(box, [&](Place place) {
        for (std::size_t axis = 0; axis < 2; ++axis) {
            const Place before = place - sides[axis];
            const int at = axis == 0 ? place.x : place.y;
            if (box.contains(before) && dots[place].wall() != dots[before].wall() && !dots[place].marked &&
                !dots[before].marked && !known[axis][static_cast<std::size_t>(at)]) {
                known[axis][static_cast<std::size_t>(at)] = true;
                edges[axis].push_back(at);
            }
        }
    });
    const auto fitted = [&](Place corner, int side) {
        for (const int x : edges[0]) {
            side = std::gcd(side, x - corner.x);
        }
        for (const int y : edges[1]) {
            side = std::gcd(side, y - corner.y);
        }
        return Blocks{side, corner};
    };
    const Blocks whole = fitted(box.low, std::gcd(box.size().x, box.size().y));
    const bool enough = edges[0].size() >= fewestEdges && edges[1].size() >= fewestEdges;
    return {whole, enough ? fitted({edges[0].front(), edges[1].front()}, 0) : whole};
}

} // namespace

Result<MazeMeasurements> surveyDrawing(WallDrawing& drawing) {
    PixelInfos& dots = drawing.dots;
    const std::vector<Piece> pieces = findPieces(dots);
    if (pieces.empty()) {
        return failure("it has no walls: draw them in black, on white or on nothing");
    }
    if (pieces.size() > mostPieces) {
        return failure(fmt::format("it is too large: it has over {} separate pieces of wall", mostPieces));
    }
    MazeMeasurements survey{setStraysAside(dots, pieces)};
    const Widths widths(dots, survey.box);
    if (!widths.usual()) {
        return failure("it has no corridors: draw white floor between black walls");
    }
    survey.corridor = widths.usual().value_or(1);

    // The tool's mazes have no corridor that a racer does not fit, and none of more than a few tiles.
    drawing.drawnByTool =
        drawing.drawnByTool && survey.corridor > tilePixels / 2.0 && survey.corridor <= 4 * tilePixels;
    if (drawing.drawnByTool) {
        return survey;
    }
    wipeSpecks(dots, pieces, survey.corridor);
    for (const Blocks& blocks : findBlocks(dots, survey.box)) {
        const bool squared = blocks.side > 1 || (drawing.hardEdged && survey.corridor <= 4);
        survey.squared = survey.squared || squared;
        if (!survey.blocks &&
            (std::lround(survey.corridor) == blocks.side || (squared && widths.isCommon(blocks.side)))) {
            survey.blocks = blocks;
            survey.corridor = blocks.side;
        }
    }
    return survey;
}

} // namespace mazerace::maps::picture
