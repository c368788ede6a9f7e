#include "server/maps/MapDraft.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mazerace::maps {

Result<> requireMapSize(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1) {
        return failure("it is empty");
    }
    if (width > maxMazeTiles || height > maxMazeTiles) {
        return failure(
            fmt::format("it is too large: {} by {} tiles, and the limit is {} a side", width, height, maxMazeTiles));
    }
    return {};
}

void placeEndsByTile(Draft& draft, const ReadOptions& options) {
    const auto place = [&](std::string_view flag, std::optional<Place> given, std::vector<Pixel>& marks) {
        if (given && draft.mask.contains(Tile{given->x, given->y})) {
            marks = {middleOf({given->x, given->y})};
        } else if (given) {
            draft.faults.push_back(fmt::format("{} {},{} is outside the map, which is {} by {} tiles", flag, given->x,
                                               given->y, draft.mask.size().x, draft.mask.size().y));
        }
    };
    place("--start", options.start, draft.starts);
    place("--exit", options.exit, draft.exits);
}

std::string describeOpenings(const std::vector<Place>& openings) {
    constexpr std::size_t mostNamed = 6;
    if (openings.empty()) {
        return "its outer wall has no opening";
    }
    std::string text =
        fmt::format("its outer wall has {} opening{} (at", openings.size(), openings.size() > 1 ? "s" : "");
    for (std::size_t index = 0; index < std::min(openings.size(), mostNamed); ++index) {
        text += fmt::format("{} {},{}", index > 0 ? " and" : "", openings[index].x, openings[index].y);
    }
    return text + (openings.size() > mostNamed ? " and more)" : ")");
}

} // namespace mazerace::maps
