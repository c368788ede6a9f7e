#include "server/maps/picture/PictureMap.hpp"

#include "server/maps/picture/BoardPainting.hpp"
#include "server/maps/picture/Interpretation.hpp"

namespace mazerace::maps::picture {
namespace {

/// As grain or dithering does.
bool addsSpecks(const Regions& paler, const Regions& before) {
    return paler.wallPieces + paler.specks > 10 * (before.wallPieces + before.specks + 10);
}

/// Paler walls lengthen the others or join them, where a solution or a pattern on the floor makes new pieces.
bool extendsWalls(const Regions& paler, const Regions& before) {
    if (paler.wallPieces <= before.wallPieces) {
        const bool joins = 2 * (paler.wallPieces + 1) < before.wallPieces;
        return 100 * paler.main.edge > (joins ? 50 : 115) * before.main.edge;
    }
    return !addsSpecks(paler, before) && paler.main.edge > 3 * before.main.edge;
}

/// A paler tone is wall if the maze is then more of a maze. A grid or a shaded floor makes it unplayable.
bool isBetter(const Interpretation& paler, const Interpretation& before) {
    if (paler.playable() != before.playable()) {
        return paler.playable();
    }
    if (paler.playable() && paler.draft.doubts.empty() != before.draft.doubts.empty()) {
        return paler.draft.doubts.empty();
    }
    if (paler.playable() && paler.draft.doubts.empty() && paler.fewOpenings != before.fewOpenings) {
        return paler.fewOpenings;
    }
    const bool addsEdge = 100 * paler.regions.main.edge > 105 * before.regions.main.edge;
    return (addsEdge && paler.route > 1.2 * before.route) || extendsWalls(paler.regions, before.regions);
}

Interpretation readAs(const Image& image, const DominantColours& tones, OtherColours others,
                      const ReadOptions& options) {
    const Blobs blobs = findBlobs(image, tones);
    Interpretation best;
    bool dropsLines = false;
    for (const Threshold& threshold : thresholdsFor(image, tones, blobs)) {
        Interpretation reading = readingOf(readDrawing(image, tones, blobs, threshold, others), options);
        if (best.draft.mask.size() == Tile{} || isBetter(reading, best)) {
            best = std::move(reading);
            dropsLines = false;
        } else if (!addsSpecks(reading.regions, best.regions)) {
            const Region& with = reading.regions.main;
            const Region& without = best.regions.main;
            dropsLines = dropsLines || (reading.fewOpenings && !best.fewOpenings) ||
                         (with.corners > 2 * without.corners && 3 * with.edge > 4 * without.edge);
        }
    }
    if (dropsLines) {
        best.draft.doubts.emplace_back("many pale lines were read as floor: if they are walls, draw them in black");
    }
    return best;
}

/// Dark is wall, unless the picture looks otherwise or cannot be played so, and another reading gives a proper maze.
Interpretation bestReading(const Image& image, const DominantColours& tones, const ReadOptions& options) {
    const auto attempt = [&](const DominantColours& tried, OtherColours others) {
        Interpretation reading = readAs(image, tried, others, options);
        return reading.fewOpenings && reading.playable() ? std::optional(std::move(reading)) : std::nullopt;
    };
    const auto withLightWalls = [&]() -> std::optional<Interpretation> {
        if (tones.swapped().hasThinFloor()) {
            return std::nullopt;
        }
        std::optional<Interpretation> reading = attempt(tones.swapped(), OtherColours::AreWall);
        reading = reading ? std::move(reading) : attempt(tones.swapped(), OtherColours::AreFloor);

        // Any maze, read the wrong way round, has such a corridor: its outer wall.
        return reading && !reading->ringCorridor ? std::move(reading) : std::nullopt;
    };
    if (std::optional<Interpretation> light = tones.hasThinFloor() ? withLightWalls() : std::nullopt) {
        return std::move(*light);
    }
    Interpretation usual = readAs(image, tones, OtherColours::AreWall, options);
    const bool playable = usual.playable();
    if (playable && usual.draft.doubts.empty()) {
        return usual;
    }
    std::optional<Interpretation> other = playable ? std::nullopt : attempt(tones, OtherColours::AreFloor);
    if (!other && !tones.hasThinFloor()) {
        other = withLightWalls();
    }
    return other && (!playable || other->draft.doubts.empty()) ? std::move(*other) : std::move(usual);
}

} // namespace

Result<Draft> readPicture(const Source& source, const ReadOptions& options) {
    if (options.walls) {
        return failure("--walls does not go with a picture, whose own tones tell wall from floor");
    }
    Place size;
    return decodeImage(source.content)
        .map([&](const Image& image) {
            size = image.box().size();
            DominantColours tones = findTones(image);
            tones.lossy = isJpeg(source.content);
            return bestReading(image, tones, options);
        })
        .map([&](Interpretation reading) {
            const Result<std::shared_ptr<const PaintedBoard>> board = readBoard(source, size, reading.frame);
            reading.draft.board = board.value_or(nullptr);
            if (!board) {
                reading.draft.faults.push_back(board.error().message);
            }
            return std::move(reading.draft);
        });
}

} // namespace mazerace::maps::picture
