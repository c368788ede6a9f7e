#include "client/ui/watch/FloorLayout.hpp"

namespace mazerace::client {
namespace {

constexpr float tiniestZoom = 0.001F;
constexpr float stripShare = 0.2F; ///< Of the room's shorter side, at least, for the small mazes.

/// Equal cells in rows.
struct Cells {
    int count = 0;
    int columns = 1;
    Float2 cell;
    Float2 extent;

    float area() const { return cell.x * cell.y; }

    /// A last row that is short is centred.
    Float2 cornerAt(int index, float gap) const {
        const int row = index / columns;
        const int vacant = std::max(0, (row + 1) * columns - count);
        return {(cell.x + gap) * (real(index % columns) + real(vacant) / 2), (cell.y + gap) * real(row)};
    }
};

/// The largest of that shape which fit.
Cells cellsIn(Float2 room, int count, Float2 shape, float gap, float mostZoom = 1000) {
    Cells best;
    for (int columns = 1; columns <= count; ++columns) {
        const int rows = (count + columns - 1) / columns;
        const Float2 across(real(columns), real(rows));
        const Float2 gaps = (across - Float2(1, 1)) * gap;
        const float zoom =
            std::min({(room.x - gaps.x) / (shape.x * across.x), (room.y - gaps.y) / (shape.y * across.y), mostZoom});
        if (const Float2 cell = shape * std::max(zoom, tiniestZoom); cell.x > best.cell.x) {
            best = {count, columns, cell, Float2(cell.x * across.x, cell.y * across.y) + gaps};
        }
    }
    return best;
}

struct Arrangement {
    Cells large;
    Cells small;
    Float2 way; ///< From the large to the small: right, down, or nowhere if all are large.

    float along(Float2 size) const { return size.x * way.x + size.y * way.y; }
};

Arrangement arrangement(std::span<const Float2> sizes, const std::set<int>& large, Float2 room, float gap) {
    const auto count = static_cast<int>(large.size());
    const int others = static_cast<int>(sizes.size()) - count;
    const Float2 shape = sizes[static_cast<std::size_t>(*large.begin())];
    if (others == 0) {
        return {cellsIn(room, count, shape, gap)};
    }
    Arrangement best;
    for (const Float2 way : {Float2(1, 0), Float2(0, 1)}) {
        Arrangement next{
            cellsIn(room - way * (stripShare * std::min(room.x, room.y) + gap), count, shape, gap), {}, way};
        const float mostZoom = 0.5F * std::max(next.large.cell.x, next.large.cell.y);
        next.small = cellsIn(room - way * (next.along(next.large.extent) + gap), others, {1, 1}, gap, mostZoom);
        if (std::pair(next.large.area(), next.small.area()) > std::pair(best.large.area(), best.small.area())) {
            best = next;
        }
    }
    return best;
}

/// With all in use, the first is still large if that costs the others little, or if it is a map that dwarfs them.
bool firstStandsOut(std::span<const Float2> sizes, const Arrangement& equal, Float2 room, float gap) {
    const auto dwarfed = [&](Float2 size) { return 2 * size.x * size.y < sizes[0].x * sizes[0].y; };
    return std::ranges::all_of(sizes.subspan(1), dwarfed) ||
           arrangement(sizes, {0}, room, gap).small.area() > 0.6F * equal.large.area();
}

/// Those with someone still racing, or else those that anyone is in.
std::set<int> mazesInUse(const SpectatorScene& spectatorScene) {
    std::set<int> racing;
    std::set<int> entered;
    for (const ShownRacer& racer : spectatorScene.racers) {
        if (racer.maze) {
            (racer.standing.finishSeconds || racer.standing.away ? entered : racing).insert(*racer.maze);
        }
    }
    return racing.empty() ? entered : racing;
}

} // namespace

std::vector<Placement> arrangeFloor(std::span<const Float2> mazeSizes, const std::set<int>& busy, Float2 room,
                                    float gap) {
    if (mazeSizes.empty()) {
        return {};
    }
    std::set<int> large = busy;
    if (large.empty() || (large.size() == mazeSizes.size() &&
                          firstStandsOut(mazeSizes, arrangement(mazeSizes, large, room, gap), room, gap))) {
        large = {0};
    }
    const Arrangement plan = arrangement(mazeSizes, large, room, gap);

    std::vector<Placement> placements;
    std::array<int, 2> placed{};
    for (const Float2 size : mazeSizes) {
        const bool isLarge = large.contains(static_cast<int>(placements.size()));
        const Cells& cells = isLarge ? plan.large : plan.small;
        const float aside = isLarge ? -gap - plan.along(plan.small.extent) : gap + plan.along(plan.large.extent);
        const float zoom = std::min(cells.cell.x / size.x, cells.cell.y / size.y);
        const Float2 corner = cells.cornerAt(placed.at(isLarge ? 0 : 1)++, gap);
        placements.push_back(
            {snapped(corner + (room - cells.extent + plan.way * aside + cells.cell - size * zoom) / 2.0F), zoom});
    }
    return placements;
}

void FloorLayout::advance(const SpectatorScene& spectatorScene, Float2 room, float gap, float elapsed, bool steady) {
    const bool cut =
        std::exchange(m_cut, spectatorScene.cut) != spectatorScene.cut || m_mazes.size() != spectatorScene.mazes.size();
    if (cut || !steady) {
        for (auto& [maze, seconds] : m_emptyFor) {
            seconds += elapsed;
        }
        std::erase_if(m_emptyFor, [&](const auto& entry) { return cut || entry.second > holdSeconds; });
        for (const int maze : mazesInUse(spectatorScene)) {
            m_emptyFor[maze] = 0;
        }
    }
    std::set<int> busy;
    for (const auto& [maze, seconds] : m_emptyFor) {
        busy.insert(maze);
    }
    std::vector<Float2> sizes;
    std::ranges::transform(spectatorScene.mazes, std::back_inserter(sizes), sizeOf);
    const std::vector<Placement> wanted = arrangeFloor(sizes, busy, room, gap);
    if (std::exchange(m_room, room) != room || cut) {
        m_mazes = wanted;
    }
    for (std::size_t index = 0; Placement & now : m_mazes) {
        const Placement& goal = wanted[index];
        const bool there =
            magnitude(goal.corner - now.corner) + magnitude(sizes[index++]) * std::abs(goal.zoom - now.zoom) < 1;
        const float share = easing(7, elapsed);
        now = there ? goal : Placement{mix(now.corner, goal.corner, share), mix(now.zoom, goal.zoom, share)};
    }
}

} // namespace mazerace::client
