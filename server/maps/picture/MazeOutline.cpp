#include "server/maps/picture/MazeOutline.hpp"

#include <cmath>

namespace mazerace::maps::picture {
namespace {

constexpr int largestBallRadius = 600;

class Sealer {
public:
    Sealer(PixelInfos& dots, const MazeMeasurements& survey)
        : m_dots(dots),
          m_box(survey.box),
          m_corridor(survey.corridor),
          m_radius(std::clamp(static_cast<int>(std::lround(1.5 * survey.corridor)), 2, largestBallRadius)),
          m_cells(m_box.grown(m_radius + 1)) {}

    MazeOutline run() {
        rollBall();
        findParts();
        MazeOutline outline{true, findOpenings()};

        // With wall nearly all along the edge there is no margin, and the openings keep their square ends.
        const double walledEdge = walledShareOfEdge();
        const bool hasMargin = walledEdge < 0.9;
        if (hasMargin && !hasOuterWall(outline.openings.size(), walledEdge > 0)) {
            return {};
        }
        forEachPlace(m_dots.box(), [&](Place place) {
            m_dots[place].sealed = hasMargin && (!m_box.contains(place) || m_cells[place].outside);
        });
        return outline;
    }

private:
    struct Cell {
        bool nearWall : 1 = false;
        bool rolled : 1 = false; ///< The ball's centre gets here.
        bool outside : 1 = false;
        bool counted : 1 = false;
        bool mouth : 1 = false; ///< Floor beside the outside, in the part that is being looked at.
    };

    /// Floor that the ball does not reach, as far as it is joined.
    struct Part {
        std::int64_t area = 0;
        std::vector<Place> mouths;
    };

    bool isWall(Place place) const { return m_box.contains(place) && m_dots[place].wall() && !m_dots[place].stray; }
    bool isInnerFloor(Place place) const { return !m_cells[place].outside && !isWall(place); }
    bool touchesOutside(Place place) const {
        return std::ranges::any_of(sides, [&](Place side) { return m_cells[place + side].outside; });
    }

    /// Covers each place within the ball's radius of a source: in one sweep those below it, and in another those above.
    template <typename IsSource, typename Cover>
    void dilate(const IsSource& isSource, const Cover& cover) {
        const PixelBox& box = m_cells.box();
        std::vector<int> halfWidths(static_cast<std::size_t>(m_radius) + 2, -1);
        for (int rows = 0; rows <= m_radius; ++rows) {
            halfWidths[static_cast<std::size_t>(rows)] = squareRoot(m_radius * (m_radius + 1) - rows * rows);
        }
        for (const bool down : {true, false}) {
            std::vector<std::size_t> rowsSince(static_cast<std::size_t>(box.size().x), halfWidths.size() - 1);
            for (int row = 0; row < box.size().y; ++row) {
                const int y = down ? box.low.y + row : box.high.y - 1 - row;
                const auto pass = [&](int x, int& reach) {
                    reach = std::max(reach - 1, halfWidths[rowsSince[static_cast<std::size_t>(x - box.low.x)]]);
                    if (reach >= 0) {
                        cover(Place{x, y});
                    }
                };
                for (int x = box.low.x, reach = -1; x < box.high.x; ++x) {
                    std::size_t& since = rowsSince[static_cast<std::size_t>(x - box.low.x)];
                    since = isSource(Place{x, y}) ? 0 : std::min(since + 1, halfWidths.size() - 1);
                    pass(x, reach);
                }
                for (int x = box.high.x - 1, reach = -1; x >= box.low.x; --x) {
                    pass(x, reach);
                }
            }
        }
    }

    void rollBall() {
        dilate([&](Place place) { return isWall(place); }, [&](Place place) { m_cells[place].nearWall = true; });
        flood(
            m_cells.box(), m_cells.box().low, Joined::BySides,
            [&](Place place) { return !m_cells[place].nearWall && !m_cells[place].rolled; },
            [&](Place place) { m_cells[place].rolled = true; });
        dilate([&](Place place) { return m_cells[place].rolled; }, [&](Place place) { m_cells[place].outside = true; });
    }

    void findParts() {
        forEachPlace(m_box, [&](Place place) {
            if (isInnerFloor(place) && !m_cells[place].counted) {
                Part part = explore(place);
                m_largestArea = std::max(m_largestArea, part.area);
                if (!part.mouths.empty()) {
                    m_parts.push_back(std::move(part));
                }
            }
        });
    }

    /// Whether the ball runs along much more wall than open floor. A maze that is cut off by the picture's edge has
    /// none either: what looks like a thin margin with many openings is its outermost corridor.
    bool hasOuterWall(std::size_t openings, bool touchesEdge) const {
        std::int64_t walls = 0;
        forEachPlace(m_box, [&](Place place) { walls += isWall(place) && touchesOutside(place) ? 1 : 0; });
        std::int64_t mouths = 0;
        for (const Part& part : m_parts) {
            mouths += isNook(part) ? 0 : std::ssize(part.mouths);
        }
        const bool cutOff = touchesEdge && openings > 4 && 10 * mouths > walls &&
                            PixelBox{m_box.size(), m_dots.box().size()}.extent() <= 2 * m_corridor;
        return m_largestArea > 0 && 3 * mouths < 2 * walls && !cutOff;
    }

    /// A dent in the outline, too tight for the ball but far wider than it is deep.
    bool isNook(const Part& part) const {
        return part.area < m_largestArea && 2 * (part.area - 1) <= std::ssize(part.mouths) * std::ssize(part.mouths);
    }

    Part explore(Place seed) {
        Part part;
        flood(
            m_box, seed, Joined::BySides, [&](Place place) { return isInnerFloor(place) && !m_cells[place].counted; },
            [&](Place place) {
                m_cells[place].counted = true;
                ++part.area;
                if (touchesOutside(place)) {
                    part.mouths.push_back(place);
                }
            });
        return part;
    }

    /// Also gives the nooks to the outside.
    std::vector<Opening> findOpenings() {
        std::vector<Opening> openings;
        for (const Part& part : m_parts) {
            if (!isNook(part)) {
                addOpenings(part, openings);
            } else {
                flood(
                    m_box, part.mouths.front(), Joined::BySides, [&](Place place) { return isInnerFloor(place); },
                    [&](Place place) { m_cells[place].outside = true; });
            }
        }
        std::ranges::sort(openings, {}, [](const Opening& each) { return std::pair(each.place.y, each.place.x); });
        return openings;
    }

    void addOpenings(const Part& part, std::vector<Opening>& openings) {
        for (const Place place : part.mouths) {
            m_cells[place].mouth = true;
        }
        for (const Place seed : part.mouths) {
            std::vector<Place> places;
            Tally tally;
            flood(
                m_box, seed, Joined::ByCorners, [&](Place place) { return m_cells[place].mouth; },
                [&](Place place) {
                    m_cells[place].mouth = false;
                    places.push_back(place);
                    tally.add(place);
                });
            if (!places.empty() && 4 * tally.box().extent() >= m_corridor) { // Or it is only a crack.
                const auto offMiddle = [&](Place place) { return lengthSquared(place - tally.middle()); };
                openings.push_back(
                    {std::ranges::min(places, {}, offMiddle), tally.box().extent(), part.area == m_largestArea});
            }
        }
    }

    double walledShareOfEdge() const {
        const PixelBox& box = m_dots.box();
        int walls = 0;
        for (int x = 0; x < box.high.x; ++x) {
            walls += static_cast<int>(isWall({x, 0})) + static_cast<int>(isWall({x, box.high.y - 1}));
        }
        for (int y = 0; y < box.high.y; ++y) {
            walls += static_cast<int>(isWall({0, y})) + static_cast<int>(isWall({box.high.x - 1, y}));
        }
        return walls / (2.0 * (box.high.x + box.high.y));
    }

    PixelInfos& m_dots;
    PixelBox m_box;
    double m_corridor;
    int m_radius;
    PixelGrid<Cell> m_cells;
    std::vector<Part> m_parts; ///< Those that touch the outside.
    std::int64_t m_largestArea = 0;
};

} // namespace

MazeOutline sealOutside(PixelInfos& dots, const MazeMeasurements& survey) {
    return Sealer(dots, survey).run();
}

} // namespace mazerace::maps::picture
