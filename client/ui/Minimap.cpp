#include "client/ui/Minimap.hpp"

#include "client/render/Livery.hpp"
#include "client/ui/Landmarks.hpp"
#include "client/ui/Wording.hpp"
#include "client/ui/widgets/Layout.hpp"
#include "common/maze/Sampling.hpp"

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

} // namespace

Box minimapBox(const Canvas& canvas) {
    return {canvas.size().x - 16 - minimapSide, canvas.size().y - 16 - minimapSide, minimapSide, minimapSide};
}

void drawMinimap(Canvas& canvas, const Scene& scene, const World& world) {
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
        const int pitch = minimapPitch(mask.shape(first + offset));
        const float side = cell * real(pitch) / tilePixels;
        forEachPixel({{}, Pixel{tilePixels, tilePixels} / pitch}, [&](Pixel part) {
            const Pixel origin = cornerOf(first + offset) + part * pitch;
            const Pixel middle = origin + Pixel{pitch / 2, pitch / 2};
            const Spot spot{real(middle.x), real(middle.y)};
            if (!mask.solid(pitch < tilePixels ? sampleAt(mask, middle, pitch) : middle) && world.seen(spot) > 0.3F) {
                const Float2 corner = onMap(real(origin));
                const Rgb colour = mix(Rgb(0.33F, 0.4F, 0.6F), Rgb(0.82F, 0.64F, 0.42F), world.lit(spot));
                canvas.rectangle({corner.x, corner.y, side, side}, toColour(colour));
            }
        });
    });

    for (const SceneObject& object : scene.objects) {
        const Float2 at = onMap(inMaze(object.centre));
        if (world.seen(object.centre) <= 0.3F || !shrunk(frame, 6, 6).contains(at)) {
            continue;
        }
        if (object.kind == SceneObject::Kind::Teleporter) {
            canvas.star(at, 6, 2, 0.9F, teleporterColour);
        } else if (isWayOut(object)) {
            canvas.star(at, 6.5F, 4, 0.707F, exitColour, 0.125F);
        } else if (object.kind == SceneObject::Kind::Door) {
            drawDoorSign(canvas, object, at, cell / tilePixels);
        } else if (object.kind == SceneObject::Kind::Keycard || object.kind == SceneObject::Kind::Artifact) {
            drawPrizeSign(canvas, object.rank, at, 4.5F, colourOfPrize(object.rank));
        } else if (object.kind == SceneObject::Kind::Dot || object.kind == SceneObject::Kind::Orb) {
            const float radius = cell * (object.kind == SceneObject::Kind::Orb ? 0.55F : 0.2F);
            canvas.star(at, radius, 4, 1, ink::bright);
        } else if (const std::optional<sf::Color> colour = prizeColour(object)) {
            canvas.disc(at, 2.4F, *colour);
        }
    }
    canvas.disc(onMap(real(scene.self.feet)), 6, ink::night);
    canvas.marker(scene.self.livery, onMap(real(scene.self.feet)), 4.6F);
}

} // namespace mazerace::client
