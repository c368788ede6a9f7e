#include "common/cli/MapFlags.hpp"

#include "common/base/Text.hpp"
#include "common/cli/Flags.hpp"

#include <fmt/core.h>

namespace mazerace::cli {
namespace {

constexpr int largestCoordinate = 1'000'000;
constexpr std::size_t longestLayerName = 200;

FlagReader mapPlace(std::optional<MapRequest::Place>& target) {
    const auto read = [&target](const std::string& text) -> Result<> {
        const std::size_t comma = text.find(',');
        const auto number = [](std::string_view part) {
            return parseInteger(cleanText(part, 20), 0, largestCoordinate);
        };
        const Result<int> x = number(text.substr(0, comma));
        const Result<int> y = number(comma != std::string::npos ? text.substr(comma + 1) : "");
        if (!x || !y) {
            return failure(
                fmt::format("\"{}\" is not X,Y: two whole numbers, from 0,0 at the top left", cleanText(text, 40)));
        }
        target = {*x, *y};
        return {};
    };
    const auto show = [&target] {
        return target ? std::optional(fmt::format("{},{}", target->x, target->y)) : std::nullopt;
    };
    return {read, FlagReader::Kind::Text, show};
}

} // namespace

void addMapReadingFlags(CommandLine& line, MapRequest& request) {
    line.option("--start X,Y", mapPlace(request.options.start), "The map's start: pixels in a picture, else tiles");
    line.option("--exit X,Y", mapPlace(request.options.exit), "Its exit");
    line.option("--walls NAME", text(request.options.walls, longestLayerName),
                "Its walls: a Tiled map's layer (default: walls or collision), or a text map's characters");
}

void addMapFlags(CommandLine& line, MapRequest& request) {
    line.option("--map FILE", path(request.file), "Races on this map: a picture, a Tiled map, text or a Moving AI map");
    addMapReadingFlags(line, request);
}

} // namespace mazerace::cli
