#include "client/ui/reveal/RevealLayout.hpp"

namespace mazerace::client {
namespace {

constexpr float gap = 16;
constexpr float closestRevealZoom = 4; ///< As in the race. A tiny map would be larger still.

struct Fit {
    int columns = 1;
    int rows = 1;
    float zoom = 0; ///< Units to a pixel of the maze.
};

Fit bestFit(int count, Float2 cell, Float2 room) {
    Fit best{count, 1, 0.001F};
    for (int columns = 1; columns <= count; ++columns) {
        const int rows = (count + columns - 1) / columns;
        const float zoom = std::min((room.x - gap * real(columns - 1)) / (cell.x * real(columns)),
                                    (room.y - gap * real(rows - 1)) / (cell.y * real(rows)));
        if (zoom > best.zoom) {
            best = {columns, rows, zoom};
        }
    }
    return best;
}

/// Pixel art is best at a whole zoom, and that is worth a little room.
float crisp(float zoom) {
    return std::floor(zoom) > 0.88F * zoom ? std::floor(zoom) : zoom;
}

} // namespace

RevealLayout arrangeReveal(const Canvas& canvas, float footer, std::span<const Float2> mazeSizes, Float2 panelBeside,
                           Float2 panelBelow) {
    Float2 cell(1, 1);
    for (const Float2 size : mazeSizes) {
        cell = {std::max(cell.x, size.x), std::max(cell.y, size.y)};
    }
    const int count = static_cast<int>(mazeSizes.size());
    const Float2 room = canvas.size() - Float2(2 * gap, 2 * gap + footer);
    const Fit left = bestFit(count, cell, room - Float2(panelBeside.x + gap, 0));
    const Fit above = bestFit(count, cell, room - Float2(0, panelBelow.y + gap));

    RevealLayout layout{.beside = left.zoom > above.zoom};
    const Fit fit = layout.beside ? left : above;
    const float unit = pixelsPerUnit(canvas);
    const float zoom = crisp(std::min(fit.zoom, closestRevealZoom) * unit) / unit;
    const Float2 pitch = cell * zoom + Float2(gap, gap);
    const Float2 grid(pitch.x * real(fit.columns) - gap, pitch.y * real(fit.rows) - gap);

    // The mazes and the panel are centred as one group.
    const Float2 middle = (canvas.size() - Float2(0, footer)) / 2.0F;
    const Float2 corner =
        middle - (grid + (layout.beside ? Float2(panelBeside.x + gap, 0) : Float2(0, panelBelow.y + gap))) / 2.0F;
    layout.panel = layout.beside
                       ? Box{corner.x + grid.x + gap, middle.y - panelBeside.y / 2, panelBeside.x, panelBeside.y}
                       : Box{middle.x - panelBelow.x / 2, corner.y + grid.y + gap, panelBelow.x, panelBelow.y};

    int index = 0;
    for (const Float2 size : mazeSizes) {
        const int row = index / fit.columns;
        const int vacant = std::max(0, (row + 1) * fit.columns - count);
        const Float2 slot(pitch.x * (real(index % fit.columns) + real(vacant) / 2), pitch.y * real(row));
        layout.mazes.push_back({snapped((corner + slot + (cell - size) * (zoom / 2)) * unit), zoom * unit});
        ++index;
    }
    return layout;
}

} // namespace mazerace::client
