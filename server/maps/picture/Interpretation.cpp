#include "server/maps/picture/Interpretation.hpp"

#include "server/maps/PlayabilityCheck.hpp"
#include "server/maps/picture/MarginCropping.hpp"
#include "server/maps/picture/StartAndExit.hpp"

namespace mazerace::maps::picture {
namespace {

constexpr CollisionDisc racer(4);
constexpr CollisionDisc roomyRacer(5); ///< With a pixel to spare all round.

Draft draftOf(const PixelInfos& dots, const StartAndExit& course, const MaskPlacement& frame) {
    Draft draft{traceWalls(dots, frame)};
    std::map<Pixel, Place> asDrawn;
    for (const ColourMark& mark : course.marks) {
        const Pixel pixel = traceMark(dots, frame, draft.mask, mark.place);
        asDrawn.emplace(pixel, mark.place);
        switch (mark.sign) {
        case Sign::Start:
            draft.starts.push_back(pixel);
            break;
        case Sign::Exit:
            draft.exits.push_back(pixel);
            break;
        case Sign::Coin:
            draft.coins.push_back(pixel);
            break;
        case Sign::Teleporter:
            draft.teleporters.push_back(pixel);
            break;
        case Sign::Light:
            draft.lamps.push_back({pixel});
            break;
        case Sign::None:
            break;
        }
    }
    draft.faults = course.faults;
    const std::string doubt = course.whyNoEnds.empty() ? "" : course.whyNoEnds + ", so ";
    draft.startAdvice = doubt + "mark it in green";
    draft.exitAdvice = doubt + "mark it in red";
    draft.placeOf = [frame, asDrawn](Pixel pixel) {
        const auto found = asDrawn.find(pixel);
        return found != asDrawn.end() ? found->second : frame.placeOf(pixel);
    };
    return draft;
}

/// Whether a larger scale might cure something. It cannot supply an end that is missing.
bool isTight(Draft draft) {
    return draft.starts.size() == 1 && draft.exits.size() == 1 && !checkMap(draft, roomyRacer).problems.empty();
}

double routeOf(Draft draft, const MaskPlacement& frame) {
    const CheckReport checkup = checkMap(draft, racer);
    return checkup.problems.empty() ? std::max(checkup.routeTiles, 1) * tilePixels / frame.scale : 0;
}

/// The whole picture as wall and floor, to show why it was refused.
Interpretation refused(const WallDrawing& drawing, const Error& cause) {
    constexpr double longestSide = 256 * tilePixels;
    const PixelBox& box = drawing.dots.box();
    const double scale = box.extent() <= 64 ? tilePixels : std::min(2.0, longestSide / box.extent());
    const MaskPlacement frame{box, scale};
    return {{.mask = traceWalls(drawing.dots, frame), .faults = {cause.message}}, frame, drawing.regions};
}

std::vector<std::string> doubtsAbout(const WallDrawing& drawing, const StartAndExit& course,
                                     const MaskPlacement& frame) {
    std::vector<std::string> doubts = drawing.doubts;
    const auto start = std::ranges::find(course.marks, Sign::Start, &ColourMark::sign);
    if (start == course.marks.end()) {
        return doubts;
    }
    const Regions regions = measureRegions(drawing.dots, start->place);
    const Region& floor = regions.marked;
    const double meanWidth = 2 * static_cast<double>(floor.area) / static_cast<double>(floor.edge + 1);
    const bool onlyPosts = regions.wallPieces > 5 &&
                           static_cast<double>(floor.edge - floor.perimeter()) < 3 * meanWidth * regions.wallPieces;
    if (4 * floor.edge < regions.main.edge) {
        doubts.emplace_back("racers can reach only a small part of it");
    } else if (3 * floor.edge < 4 * floor.perimeter() || meanWidth * frame.scale > 5 * tilePixels || onlyPosts) {
        doubts.emplace_back("it has next to no walls: if some are missing, draw them in black on white");
    }
    return doubts;
}

bool hasMarksOutside(const WallDrawing& drawing, const MazeOutline& outline) {
    const auto has = [&](Sign sign) { return std::ranges::count(drawing.marks, sign, &ColourMark::sign) == 1; };
    return has(Sign::Start) && has(Sign::Exit) && std::ranges::any_of(drawing.marks, [&](const ColourMark& mark) {
               return drawing.box.contains(mark.place) && drawing.dots[mark.place].sealed &&
                      std::ranges::none_of(outline.openings, [&](const Opening& opening) {
                          return within(opening.place, mark.place, 3 * opening.width);
                      });
           });
}

Interpretation trace(WallDrawing drawing, const ReadOptions& options) {
    const auto requireSize = [&](const MazeMeasurements& survey) {
        const Tile tiles = framesFor(drawing, survey).front().tiles();
        return requireMapSize(tiles.x, tiles.y).map([&] { return survey; });
    };
    Result<MazeMeasurements> survey = surveyDrawing(drawing).and_then(requireSize);
    if (!survey) {
        return refused(drawing, survey.error());
    }
    const MazeOutline outline = sealOutside(drawing.dots, *survey);
    if (!outline.walled) {
        if (drawing.box.contains(survey->box.grown(1))) {
            drawing.doubts.emplace_back("it has no outer wall, so racers can walk round it");
        }
        survey->box = drawing.box;
    }
    if (const Result<MazeMeasurements> allowed = requireSize(*survey); !allowed) {
        return refused(drawing, allowed.error());
    }
    const StartAndExit course = settleEnds(drawing, *survey, outline, options);
    const std::vector<MaskPlacement> frames = framesFor(drawing, *survey);
    for (auto frame = frames.begin();; ++frame) {
        Draft draft = draftOf(drawing.dots, course, *frame);
        if (frame + 1 == frames.end() || !isTight(draft)) {
            draft.doubts = doubtsAbout(drawing, course, *frame);
            const double route = routeOf(draft, *frame);
            return {std::move(draft),
                    *frame,
                    drawing.regions,
                    route,
                    outline.walled && outline.openings.size() <= 2,
                    hasMarksOutside(drawing, outline)};
        }
    }
}

} // namespace

/// A closed wall is only a frame if what stands free inside it is a whole maze.
Interpretation readingOf(WallDrawing drawing, const ReadOptions& options) {
    constexpr int fewestMazeCorners = 12;
    const Region& floor = drawing.regions.main;
    const bool ringed = floor.box.size() != drawing.dots.box().size() && runsAllRound(drawing.dots, floor);
    std::optional<Interpretation> unframed;
    if (ringed && !drawing.drawnByTool) {
        WallDrawing inner = drawing;
        inner.wipeOutside(floor.box);
        unframed = trace(std::move(inner), options);
    }
    const bool isWholeMaze = unframed && unframed->fewOpenings && !unframed->marksOutside;
    if (isWholeMaze && (unframed->draft.doubts.empty() || floor.corners >= fewestMazeCorners)) {
        return std::move(*unframed);
    }
    Interpretation reading = trace(std::move(drawing), options);
    reading.ringCorridor = ringed;
    return isWholeMaze && !reading.playable() ? std::move(*unframed) : std::move(reading);
}

} // namespace mazerace::maps::picture
