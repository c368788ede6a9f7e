#include "client/ui/hud/Minimap.hpp"

#include "client/ui/widgets/Layout.hpp"
#include "common/maze/MaskDownsampling.hpp"

#include <bit>

namespace mazerace::client {
namespace {

constexpr int minimapTiles = 41; ///< A larger maze scrolls.
constexpr float minimapSide = 168;

/// A tile that is wall or floor but for its corners and a rough edge is one cell of the minimap. Others are sixteen.
int minimapPitch(const TileShape& shape) {
    constexpr int rough = 3;
    int solid = 0;
    for (const std::uint16_t row : shape) {
        solid += std::popcount(row);
    }
    const bool crossed = solid >= tilePixels && solid < tilePixels * (tilePixels - rough);
    return crossed ? tilePixels / 4 : tilePixels;
}

void markOnMinimap(Canvas& canvas, const DrawnThing& thing, const MapSpot& spot) {
    if (const MinimapMark& mark = thing.look->minimap; mark.draw != nullptr) {
        mark.draw(canvas, thing, spot);
    } else if (mark.radius > 0) {
        canvas.star(spot.at, mark.radius, mark.points, mark.inner, thing.colour);
    } else if (thing.isWayOut()) {
        canvas.star(spot.at, 6.5F, 4, 0.707F, exitColour, 0.125F);
    } else if (thing.look->frame != nullptr) {
        canvas.disc(spot.at, 2.4F, thing.colour);
    }
}

} // namespace

Box minimapBox(const Canvas& canvas) {
    return {canvas.size().x - 16 - minimapSide, canvas.size().y - 16 - minimapSide, minimapSide, minimapSide};
}

void drawMinimap(Canvas& canvas, const Scene& scene, const MazeRenderer& renderer) {
    const Box frame = minimapBox(canvas);
    canvas.panel(frame);

    const Tile size = scene.maze->size();
    const Tile span{std::min(size.x, minimapTiles), std::min(size.y, minimapTiles)};
    const Tile wanted = tileOf(pixelAt(real(scene.self.feet))) - span / 2;
    const Tile first{std::clamp(wanted.x, 0, size.x - span.x), std::clamp(wanted.y, 0, size.y - span.y)};
    const float cell = (minimapSide - 12) / real(std::max({span.x, span.y, 1}));
    const auto onMap = [&](Float2 point) {
        return frame.centre() + (point - real(cornerOf(first)) - real(cornerOf(span)) / 2.0F) * (cell / tilePixels);
    };

    const auto inMaze = [lap = real(scene.maze->mask().lap().tiles * tilePixels)](Spot spot) {
        return real(spot) - Float2(lap > 0 ? lap * std::floor(spot.x / lap) : 0, 0);
    };
    forEachTile(span, [&](Tile offset) {
        const PixelMask& mask = scene.maze->mask();
        const TileShape& shape = mask.shape(first + offset);
        if (shape == solidShape) {
            return;
        }
        const int pitch = mask.plainlyOpen(first + offset) ? tilePixels : minimapPitch(shape);
        const float side = cell * real(pitch) / tilePixels;
        forEachPixel({{}, Pixel{tilePixels, tilePixels} / pitch}, [&](Pixel part) {
            const Pixel origin = cornerOf(first + offset) + part * pitch;
            const Pixel middle = origin + Pixel{pitch / 2, pitch / 2};
            const Spot spot{real(middle.x), real(middle.y)};
            if (!mask.solid(pitch < tilePixels ? sampleAt(mask, middle, pitch) : middle) &&
                renderer.seen(spot) > 0.3F) {
                const Float2 corner = onMap(real(origin));
                const Rgb colour = mix(Rgb(0.33F, 0.4F, 0.6F), Rgb(0.82F, 0.64F, 0.42F), renderer.lit(spot));
                canvas.rectangle({corner.x, corner.y, side, side}, toColour(colour));
            }
        });
    });

    for (const DrawnThing& thing : drawnThings(*scene.traits, scene.things, scene.view)) {
        const Float2 at = onMap(inMaze(thing.centre));
        if (renderer.seen(thing.centre) > 0.3F && shrunk(frame, 6, 6).contains(at)) {
            markOnMinimap(canvas, thing, {at, cell});
        }
    }
    for (const SceneRacer& rival : scene.rivals) {
        if (const Float2 at = onMap(inMaze(rival.feet)); scene.self.flying && !rival.flying && frame.contains(at)) {
            canvas.disc(at, 5, ink::night);
            canvas.marker(rival.livery, at, 3.8F);
        }
    }
    canvas.disc(onMap(real(scene.self.feet)), 6, ink::night);
    canvas.marker(scene.self.livery, onMap(real(scene.self.feet)), 4.6F);
}

} // namespace mazerace::client
