#include "server/pictures/MazePanel.hpp"

#include "common/maze/MaskDownsampling.hpp"
#include "server/pictures/Symbols.hpp"

#include <set>

namespace mazerace::pictures {

MazePanel::MazePanel(Bitmap& bitmap, Dot corner, int tileDots, const replay::FloorTimeline& timeline, int maze)
    : m_bitmap(&bitmap),
      m_corner(corner),
      m_tileDots(tileDots),
      m_signRadius(std::clamp(tileDots * 2 / 5, 7, 22)),
      m_timeline(&timeline),
      m_maze(maze),
      m_mask(timeline.mazes().at(static_cast<std::size_t>(maze)).get()),
      m_size(Dot{m_mask->size().x, m_mask->size().y} * tileDots),
      m_tracer(timeline.mazes(), timeline.start().tuning) {}

void MazePanel::draw(const std::vector<Run>& runs) {
    drawWalls();
    drawRoutes(runs);
    drawObjects();
    drawEnds(runs);
}

// The stone is that of the game's first floor, and the ground is dark so that the routes stand out.
void MazePanel::drawWalls() {
    const auto ink = [&](Colour colour) { return m_bitmap->ink(colour); };
    const std::array stones{ink(0x38364c), ink(0x3e3c53), ink(0x44425a), ink(0x3e3c53)};
    const std::array flags{ink(0x17131f), ink(0x1b1724)};
    const Ink joint = ink(0x2c2a3e);
    const Ink rim = ink(0x74708c);
    const Ink side = ink(0x525068);
    const Ink face = ink(0x4a3030);
    const Ink shadow = ink(shade::night);
    const bool detailed = m_tileDots >= tilePixels;
    const int edge = std::max(1, m_tileDots / 24);
    const int course = m_tileDots / 2;

    // Which pixel of the mask each dot shows, along either axis.
    std::vector<int> pixels(static_cast<std::size_t>(std::max(m_size.x, m_size.y)));
    for (int dot = 0; int& pixel : pixels) {
        pixel = (2 * dot++ + 1) * tilePixels / (2 * m_tileDots);
    }
    const int pitch = (tilePixels + m_tileDots - 1) / m_tileDots;
    const auto open = [&](int x, int y) {
        return x >= 0 && y >= 0 && x < m_size.x && y < m_size.y &&
               !m_mask->solid(sampleAt(
                   *m_mask, {pixels[static_cast<std::size_t>(x)], pixels[static_cast<std::size_t>(y)]}, pitch));
    };

    const auto inkAt = [&](int x, int y) {
        if (open(x, y)) {
            return open(x, y - 2 * edge) ? flags.at(static_cast<std::size_t>(x / m_tileDots + y / m_tileDots) % 2)
                                         : shadow;
        }
        if (open(x, y + m_tileDots / 5)) {
            return x % course == 0 ? shadow : face;
        }
        if (open(x, y - edge) || open(x, y + m_tileDots / 5 + edge)) {
            return rim;
        }
        if (open(x - edge, y) || open(x + edge, y)) {
            return side;
        }
        const int row = y / course;
        const int along = x + row % 2 * course / 2;
        const int stone = along / course * 7 + row * 13 + along / course * row / 3;
        return y % course == 0 || along % course == 0 ? joint
                                                      : stones.at(static_cast<std::size_t>(stone) % stones.size());
    };
    const std::array plain{stones[2], flags[0]};
    forEachDot({}, m_size, [&](Dot dot) {
        m_bitmap->set(m_corner + dot,
                      detailed ? inkAt(dot.x, dot.y) : plain.at(static_cast<std::size_t>(open(dot.x, dot.y))));
    });
}

void MazePanel::drawRoutes(const std::vector<Run>& runs) {
    std::vector<const Run*> here;
    for (const Run& run : runs) {
        if (std::ranges::any_of(trailOf(run), [&](const RouteStep& step) { return holds(step); })) {
            here.push_back(&run);
            m_isRouteInk.at(m_bitmap->ink(looks::colourOf(run.who.livery))) = true;
        }
    }
    const int count = static_cast<int>(here.size());
    const int room = std::max(1, m_tileDots * 5 / 6);
    const int lanes = std::clamp(count, 1, std::max(1, room / 2));
    const int pitch = std::min(room / lanes, std::max(2, m_tileDots / 5));
    const int width = pitch > 3 ? pitch - 1 : pitch;
    for (int rank = 0; const Run* run : here) {
        const int lane = rank % lanes;
        drawRoute(*run, {lane * pitch - lanes * pitch / 2, width, (count - lane + lanes - 1) / lanes, rank / lanes});
        ++rank;
    }
}

void MazePanel::drawLine(Pixel from, Pixel to, const Lane& lane, Ink ink) {
    constexpr int dashDots = 4;
    const Dot way = dotOf(to) - dotOf(from);
    const int length = std::max({std::abs(way.x), std::abs(way.y), 1});
    // Along an axis it is one rectangle. Otherwise it is a square at each dot.
    const bool straight = way.x == 0 || way.y == 0;
    const Dot size = Dot{lane.width, lane.width} + (straight ? Dot{std::abs(way.x), std::abs(way.y)} : Dot{});
    for (int step = 0; step <= (straight ? 0 : length); ++step) {
        const Dot corner = straight ? dotOf(std::min(from, to)) : dotOf(from) + way * step / length;
        forEachDot(corner + Dot{lane.offset, lane.offset}, size, [&](Dot dot) {
            if (!m_isRouteInk.at(m_bitmap->at(dot)) || (dot.x + dot.y) / dashDots % lane.sharers == lane.turn) {
                m_bitmap->set(dot, ink);
            }
        });
    }
}

void MazePanel::drawRoute(const Run& run, const Lane& lane) {
    const Ink ink = m_bitmap->ink(looks::colourOf(run.who.livery));

    // Each stretch is drawn once, however often it was walked. A longer step than to a neighbour was not walked.
    std::set<std::pair<Pixel, Pixel>> drawn;
    const Trail& trail = trailOf(run);
    const std::vector<Pixel> places = m_tracer.trace(trail);
    for (std::size_t index = 1; index < trail.size(); ++index) {
        const Pixel from = places[index - 1];
        const Pixel to = places[index];
        if (holds(trail[index - 1]) && holds(trail[index]) &&
            lengthSquared(trail[index].tile - trail[index - 1].tile) <= 2 &&
            drawn.emplace(std::min(from, to), std::max(from, to)).second) {
            // In a grid, a diagonal step goes round the corner of the wall.
            const Pixel across{to.x, from.y};
            const Pixel down{from.x, to.y};
            const bool cuts = m_mask->solid(across) != m_mask->solid(down) && to == pixelOf(centreOf(tileOf(to)));
            const Pixel bend = m_mask->solid(across) ? down : across;
            drawLine(from, cuts ? bend : from, lane, ink);
            drawLine(cuts ? bend : from, to, lane, ink);
        }
    }
}

void MazePanel::drawObjects() {
    std::set<Tile> taken; // One sign to a tile, which bounds the work.
    for (const Prop& prop : m_timeline->newest().props) {
        const Tile tile = tileOf(prop.thing.position);
        if (prop.maze == m_maze && typeOf(prop.thing.kind).symbol != ThingType::Symbol::None &&
            m_mask->contains(tile) && taken.insert(tile).second) {
            drawObject(*m_bitmap, dotOf(pixelOf(prop.thing.position)), m_signRadius, prop.thing);
        }
    }
    if (const Tile arrival = m_timeline->start().mazes.at(static_cast<std::size_t>(m_maze)).arrival;
        m_mask->contains(arrival)) {
        (m_maze == 0 ? drawStart : drawArrival)(*m_bitmap, centre(arrival), m_signRadius);
    }
}

// Finishers stand round the exit, the first above it, and those who end on one tile stand round that.
void MazePanel::drawEnds(const std::vector<Run>& runs) {
    constexpr int placesInRing = 8;
    const int radius = std::clamp(m_tileDots * 2 / 5, 11, 19);
    std::map<Tile, int> standing;
    std::vector<std::pair<Dot, const Run*>> ends;
    for (const Run& run : runs) {
        const Trail& trail = trailOf(run);
        if (trail.empty() || !holds(trail.back())) {
            continue;
        }
        const int place = standing[trail.back().tile]++ - (run.finishTicks ? 0 : 1);
        const int ring = place / placesInRing;
        const int reach = place < 0 ? 0 : m_signRadius + radius + 4 + ring * radius;
        const Bearing bearing = (place * 2 + ring + 3 * placesInRing / 2) * bearingSteps / (2 * placesInRing);
        const Vec offset = alongBearing(bearing % bearingSteps, reach);
        const Dot at = centre(trail.back().tile) + Dot{offset.x, offset.y};
        ends.emplace_back(Dot{std::clamp(at.x, m_corner.x, m_corner.x + m_size.x),
                              std::clamp(at.y, m_corner.y, m_corner.y + m_size.y)},
                          &run);
    }
    std::ranges::reverse(ends);
    for (const auto& [at, run] : ends) {
        drawRacer(*m_bitmap, at, radius, run->who.livery, run->finishTicks.has_value());
    }
}

} // namespace mazerace::pictures
