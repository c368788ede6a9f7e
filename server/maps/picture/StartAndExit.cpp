#include "server/maps/picture/StartAndExit.hpp"

#include <fmt/core.h>

#include <set>
#include <utility>

namespace mazerace::maps::picture {
namespace {

std::string_view nameOf(Sign sign) {
    constexpr std::array<std::string_view, 6> names{"mark", "start", "exit", "coin", "teleporter", "light"};
    return names.at(static_cast<std::size_t>(sign));
}

bool isEnd(Sign sign) {
    return sign == Sign::Start || sign == Sign::Exit;
}

const Opening& nearestOpening(const MazeOutline& outline, Place place) {
    return *std::ranges::min_element(outline.openings, {},
                                     [&](const Opening& opening) { return lengthSquared(opening.place - place); });
}

bool isOrnament(const ColourMark& mark, const WallDrawing& drawing, const MazeMeasurements& survey) {
    const PixelBox& box = mark.pixels.box();
    if (box.extent() > 4 * survey.corridor && (mark.isThin() || !survey.box.contains(box))) {
        return true;
    }
    const bool isLine = mark.isThin() && 2 * static_cast<double>(mark.pixels.count()) <= box.extent() * survey.corridor;
    return !isEnd(mark.sign) && (isLine || drawing.dots[mark.place].sealed || !survey.box.contains(mark.place));
}

/// Of several marks of one end, those in the margin are lettering or arrows. If that leaves several, and each is at
/// an opening, they show the openings and not which is which.
void dropSpareEnds(std::vector<ColourMark>& marks, Sign sign, const WallDrawing& drawing,
                   const MazeMeasurements& survey, const MazeOutline& outline) {
    const auto isOutside = [&](const ColourMark& mark) {
        return mark.sign == sign && (drawing.dots[mark.place].sealed || !survey.box.contains(mark.place));
    };
    const auto isAtOpening = [&](const ColourMark& mark) {
        return mark.sign == sign && !outline.openings.empty() &&
               within(nearestOpening(outline, mark.place).place, mark.place, static_cast<int>(3 * survey.corridor));
    };
    const auto count = [&] { return std::ranges::count(marks, sign, &ColourMark::sign); };
    if (count() < 2) {
        return;
    }
    const bool anyInside = std::ranges::count_if(marks, isOutside) < count();
    std::erase_if(marks, [&](const ColourMark& mark) { return isOutside(mark) && (anyInside || !isAtOpening(mark)); });
    std::set<Place> openings;
    for (const ColourMark& mark : marks) {
        if (isAtOpening(mark)) {
            openings.insert(nearestOpening(outline, mark.place).place);
        }
    }
    if (count() > 1 && std::ranges::count_if(marks, isAtOpening) == count() && (!anyInside || openings.size() > 1)) {
        std::erase_if(marks, isAtOpening);
        if (openings.size() == 1) {
            marks.push_back({sign, *openings.begin()});
        }
    }
}

/// Red and green that both lie in the margin by one opening are a logo, or a window's buttons.
void dropEndsThatCoincide(std::vector<ColourMark>& marks, const WallDrawing& drawing, const MazeOutline& outline) {
    const auto isOutside = [&](const ColourMark& mark) { return isEnd(mark.sign) && drawing.dots[mark.place].sealed; };
    std::set<Place> openings;
    for (const ColourMark& mark : marks) {
        if (isOutside(mark) && !outline.openings.empty()) {
            openings.insert(nearestOpening(outline, mark.place).place);
        }
    }
    const auto has = [&](Sign sign) {
        return std::ranges::any_of(marks, [&](const ColourMark& mark) { return mark.sign == sign && isOutside(mark); });
    };
    if (openings.size() == 1 && has(Sign::Start) && has(Sign::Exit)) {
        std::erase_if(marks, isOutside);
    }
}

/// Those that no start or exit stands in. A slot in the outline looks like an opening too, so where the main ones are
/// just enough, they are the ones.
std::vector<Opening> freeOpenings(std::vector<Opening> openings, const std::vector<ColourMark>& marks,
                                  std::size_t wanted) {
    for (const ColourMark& mark : marks) {
        if (isEnd(mark.sign)) {
            const auto nearest = std::ranges::min_element(
                openings, {}, [&](const Opening& opening) { return lengthSquared(opening.place - mark.place); });
            if (nearest != openings.end() && within(nearest->place, mark.place, 2 * nearest->width)) {
                openings.erase(nearest);
            }
        }
    }
    if (std::cmp_equal(std::ranges::count(openings, true, &Opening::main), wanted)) {
        std::erase_if(openings, [](const Opening& opening) { return !opening.main; });
    }
    return openings;
}

} // namespace

StartAndExit settleEnds(const WallDrawing& drawing, const MazeMeasurements& survey, const MazeOutline& outline,
                        const ReadOptions& options) {
    constexpr std::size_t mostMarks = 1024;
    StartAndExit course{drawing.marks};
    std::erase_if(course.marks, [&](const ColourMark& mark) { return isOrnament(mark, drawing, survey); });
    if (course.marks.size() > mostMarks) {
        return {.faults = {
                    fmt::format("it has over {} coloured marks: draw walls in black and floor in white", mostMarks)}};
    }
    dropEndsThatCoincide(course.marks, drawing, outline);
    const PixelBox& box = drawing.dots.box();
    std::vector<Sign> missing;
    for (const auto& [each, given] : {std::pair(Sign::Start, options.start), std::pair(Sign::Exit, options.exit)}) {
        const Sign sign = each;
        dropSpareEnds(course.marks, sign, drawing, survey, outline);
        if (given && !box.contains(*given)) {
            course.faults.push_back(fmt::format("--{} {},{} is outside the picture, which is {} by {} pixels",
                                                nameOf(sign), given->x, given->y, box.high.x, box.high.y));
        } else if (given) {
            std::erase_if(course.marks, [&](const ColourMark& mark) { return mark.sign == sign; });
            course.marks.push_back({sign, *given});
        } else if (std::ranges::count(course.marks, sign, &ColourMark::sign) == 0) {
            missing.push_back(sign);
        }
    }

    for (ColourMark& mark : course.marks) {
        if (drawing.dots[mark.place].sealed && outline.openings.empty()) {
            course.faults.push_back(
                fmt::format("the {} at {},{} is outside the maze, and its outer wall has no opening", nameOf(mark.sign),
                            mark.place.x, mark.place.y));
        } else if (drawing.dots[mark.place].sealed) {
            mark.place = nearestOpening(outline, mark.place).place;
        }
    }

    if (const std::vector<Opening> free = freeOpenings(outline.openings, course.marks, missing.size());
        free.size() == missing.size()) {
        for (std::size_t index = 0; index < free.size(); ++index) {
            course.marks.push_back({missing[index], free[index].place});
        }
    } else {
        std::vector<Place> places(outline.openings.size());
        std::ranges::transform(outline.openings, places.begin(), &Opening::place);
        course.whyNoEnds = outline.walled ? describeOpenings(places) : "it has no outer wall";
    }
    return course;
}

} // namespace mazerace::maps::picture
