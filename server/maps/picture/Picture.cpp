#include "server/maps/picture/Picture.hpp"

#include "server/maps/Check.hpp"
#include "server/maps/picture/Ends.hpp"
#include "server/maps/picture/Painting.hpp"

#include <fmt/core.h>

namespace mazerace::maps::picture {
namespace {

/// A racer with a pixel to spare all round.
constexpr Footprint roomyRacer(5);

Draft draftOf(const Dots& dots, const Course& course, const Frame& frame) {
    Draft draft{traceWalls(dots, frame)};
    std::map<Pixel, Place> asDrawn;
    for (const Mark& mark : course.marks) {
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
    const std::string doubt = course.doubt.empty() ? "" : course.doubt + ", so ";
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

struct Traced {
    Draft draft;
    Frame frame;
    Place pictureSize;
};

Result<> requireFrameSize(const std::vector<Frame>& frames) {
    return requireMapSize(frames.front().tiles().x, frames.front().tiles().y);
}

Result<Traced> trace(Drawing& drawing, Survey survey, const ReadOptions& options) {
    if (const Result<> size = requireFrameSize(framesFor(drawing, survey)); !size) {
        return tl::make_unexpected(size.error());
    }
    const Outline outline = sealOutside(drawing.dots, survey);
    if (!outline.walled) {
        survey.box = drawing.dots.box();
    }
    const std::vector<Frame> frames = framesFor(drawing, survey);
    return requireFrameSize(frames)
        .and_then([&] { return settleEnds(drawing, outline, options); })
        .map([&](const Course& course) {
            for (auto frame = frames.begin();; ++frame) {
                Draft draft = draftOf(drawing.dots, course, *frame);
                if (frame + 1 == frames.end() || !isTight(draft)) {
                    return Traced{std::move(draft), *frame, drawing.dots.box().size()};
                }
            }
        });
}

} // namespace

Result<Draft> readPicture(const Source& source, const ReadOptions& options) {
    if (options.walls) {
        return failure("--walls names a layer, and only a Tiled map has layers");
    }
    Result<Traced> traced = readDrawing(source.content).and_then([&](Drawing drawing) {
        return surveyDrawing(drawing).and_then([&](const Survey& survey) { return trace(drawing, survey, options); });
    });
    if (!traced) {
        return tl::make_unexpected(traced.error());
    }
    return readBoard(source, traced->pictureSize, traced->frame).map([&](std::shared_ptr<const Board> board) {
        traced->draft.board = std::move(board);
        return std::move(traced->draft);
    });
}

} // namespace mazerace::maps::picture
