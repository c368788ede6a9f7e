#include "server/maps/picture/Ends.hpp"

#include <fmt/core.h>

#include <utility>

namespace mazerace::maps::picture {
namespace {

std::string_view nameOf(Sign sign) {
    constexpr std::array<std::string_view, 6> names{"mark", "start", "exit", "coin", "teleporter", "light"};
    return names.at(static_cast<std::size_t>(sign));
}

std::string describeOpenings(const std::vector<Opening>& openings) {
    constexpr std::size_t mostNamed = 6;
    if (openings.empty()) {
        return "its outer wall has no opening";
    }
    std::string text =
        fmt::format("its outer wall has {} opening{} (at", openings.size(), openings.size() > 1 ? "s" : "");
    for (std::size_t index = 0; index < std::min(openings.size(), mostNamed); ++index) {
        text += fmt::format("{} {},{}", index > 0 ? " and" : "", openings[index].place.x, openings[index].place.y);
    }
    return text + (openings.size() > mostNamed ? " and more)" : ")");
}

/// Those that no start or exit stands in. A slot in the outline looks like an opening too, so where the main ones are
/// just enough, they are the ones.
std::vector<Opening> freeOpenings(std::vector<Opening> openings, const std::vector<Mark>& marks, std::size_t wanted) {
    for (const Mark& mark : marks) {
        if (mark.sign == Sign::Start || mark.sign == Sign::Exit) {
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

Result<Course> settleEnds(const Drawing& drawing, const Outline& outline, const ReadOptions& options) {
    Course course{drawing.marks};
    const Box& box = drawing.dots.box();
    std::vector<Sign> missing;
    for (const auto& end : {std::pair(Sign::Start, options.start), std::pair(Sign::Exit, options.exit)}) {
        const Sign sign = end.first;
        if (const std::optional<Place> given = end.second) {
            if (!box.contains(*given)) {
                return failure(fmt::format("--{} {},{} is outside the picture, which is {} by {} pixels", nameOf(sign),
                                           given->x, given->y, box.high.x, box.high.y));
            }
            std::erase_if(course.marks, [&](const Mark& mark) { return mark.sign == sign; });
            course.marks.push_back({sign, *given});
        } else if (std::ranges::count(course.marks, sign, &Mark::sign) == 0) {
            missing.push_back(sign);
        }
    }

    for (Mark& mark : course.marks) {
        if (!drawing.dots[mark.place].sealed) {
            continue;
        }
        const bool isEnd = mark.sign == Sign::Start || mark.sign == Sign::Exit;
        if (!isEnd || outline.openings.empty()) {
            return failure(fmt::format("the {} at {},{} is outside the maze{}", nameOf(mark.sign), mark.place.x,
                                       mark.place.y, isEnd ? ", and its outer wall has no opening" : ""));
        }
        mark.place = std::ranges::min(outline.openings, {}, [&](const Opening& opening) {
                         return lengthSquared(opening.place - mark.place);
                     }).place;
    }

    if (!missing.empty()) {
        const std::vector<Opening> free = freeOpenings(outline.openings, course.marks, missing.size());
        if (free.size() != missing.size()) {
            course.doubt = outline.walled ? describeOpenings(outline.openings) : "it has no outer wall";
            return course;
        }
        for (std::size_t index = 0; index < free.size(); ++index) {
            course.marks.push_back({missing[index], free[index].place});
        }
    }
    return course;
}

} // namespace mazerace::maps::picture
