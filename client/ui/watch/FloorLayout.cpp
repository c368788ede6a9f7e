#include "client/ui/watch/FloorLayout.hpp"

namespace mazerace::client {
namespace {

constexpr float tiniestZoom = 0.001F;

struct Arrangement {
    std::vector<Placement> cells;
    Float2 extent;

    float cover() const {
        float sum = 0;
        for (const Placement& cell : cells) {
            sum += cell.zoom * cell.zoom;
        }
        return sum;
    }
};

Float2 flipped(Float2 point) {
    return {point.y, point.x};
}

Arrangement inRows(int count, int columns, Float2 cell, Float2 room, float gap) {
    const int rows = (count + columns - 1) / columns;
    const float zoom = std::max(tiniestZoom, std::min((room.x - gap * real(columns - 1)) / (cell.x * real(columns)),
                                                      (room.y - gap * real(rows - 1)) / (cell.y * real(rows))));
    const Float2 pitch = cell * zoom + Float2(gap, gap);
    Arrangement result{.extent = {pitch.x * real(columns) - gap, pitch.y * real(rows) - gap}};
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const int vacant = std::max(0, (row + 1) * columns - count);
        result.cells.push_back({{pitch.x * (real(index % columns) + real(vacant) / 2), pitch.y * real(row)}, zoom});
    }
    return result;
}

/// The others stand in one column, which is as tall as the first.
Arrangement besideFirst(int count, Float2 cell, Float2 room, float gap) {
    const float others = real(count - 1);
    const float shape = cell.x / cell.y;
    const float height =
        std::min(room.y, (room.x - gap + shape * gap * (others - 1) / others) / (shape + shape / others));
    const float large = std::max(tiniestZoom, height / cell.y);
    const float small = std::max(tiniestZoom, (height - gap * (others - 1)) / others / cell.y);
    Arrangement result{{{{}, large}}, {cell.x * (large + small) + gap, height}};
    for (int index = 0; index < count - 1; ++index) {
        result.cells.push_back({{cell.x * large + gap, (cell.y * small + gap) * real(index)}, small});
    }
    return result;
}

Arrangement belowFirst(int count, Float2 cell, Float2 room, float gap) {
    Arrangement result = besideFirst(count, flipped(cell), flipped(room), gap);
    result.extent = flipped(result.extent);
    for (Placement& placement : result.cells) {
        placement.corner = flipped(placement.corner);
    }
    return result;
}

} // namespace

std::vector<Placement> arrangeFloor(std::span<const Float2> mazeSizes, Float2 room, float gap) {
    const int count = static_cast<int>(mazeSizes.size());
    // A map may dwarf the mazes behind its teleporters. Then it goes first and large, and each fills its own cell.
    const Float2 cell = mazeSizes.empty() ? Float2(1, 1) : mazeSizes.front();
    const bool dwarfs = std::ranges::all_of(mazeSizes.subspan(count > 0 ? 1 : 0),
                                            [&](Float2 size) { return 2 * size.x * size.y < cell.x * cell.y; });

    Arrangement best;
    float bestScore = 0;
    const auto consider = [&](Arrangement other, float handicap) {
        if (const float score = (dwarfs ? other.cells.front().zoom : other.cover()); score > bestScore * handicap) {
            bestScore = score;
            best = std::move(other);
        }
    };
    for (int columns = 1; columns <= count; ++columns) {
        consider(inRows(count, columns, cell, room, gap), 1);
    }
    if (count > 2) {
        consider(besideFirst(count, cell, room, gap), dwarfs ? 1 : 1.2F);
        consider(belowFirst(count, cell, room, gap), dwarfs ? 1 : 1.2F);
    }

    for (std::size_t index = 0; index < best.cells.size(); ++index) {
        Placement& placement = best.cells[index];
        const Float2 size = mazeSizes[index];
        const Float2 slot = cell * placement.zoom;
        placement.zoom = std::min(slot.x / size.x, slot.y / size.y);
        placement.corner = snapped(placement.corner + (room - best.extent + slot - size * placement.zoom) / 2.0F);
    }
    return best.cells;
}

} // namespace mazerace::client
