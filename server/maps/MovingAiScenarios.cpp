#include "server/maps/MovingAiScenarios.hpp"

#include "common/base/Text.hpp"

#include <fmt/core.h>

#include <charconv>
#include <iterator>
#include <sstream>

namespace mazerace::maps {
namespace {

constexpr std::size_t longestScenarioLine = 4096;

/// A row is a bucket, the map's name, and then these. They are counted from the end, since a name may have spaces.
enum ScenarioField : std::size_t { Width, Height, StartX, StartY, GoalX, GoalY, Length, FieldCount };

Result<PathScenario> readScenario(const std::string& line, Tile mapSize) {
    std::istringstream stream(line);
    const std::vector<std::string> words(std::istream_iterator<std::string>(stream), {});
    if (words.size() < FieldCount + 2) {
        return failure("a row needs a bucket, a map, its width and height, a start, a goal and a length");
    }
    std::array<int, Length> numbers{};
    for (std::size_t field = 0; field < numbers.size(); ++field) {
        const std::string& word = words[words.size() - FieldCount + field];
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), numbers.at(field));
        if (error != std::errc() || end != word.data() + word.size() || numbers.at(field) < 0) {
            return failure(fmt::format("\"{}\" is not a whole number of tiles", cleanText(word, 20)));
        }
    }
    if (Tile{numbers[Width], numbers[Height]} != mapSize) {
        return failure(fmt::format("it is for a map of {} by {} tiles, and this one is {} by {}", numbers[Width],
                                   numbers[Height], mapSize.x, mapSize.y));
    }
    const PathScenario scenario{{numbers[StartX], numbers[StartY]}, {numbers[GoalX], numbers[GoalY]}};
    for (const Tile end : {scenario.start, scenario.goal}) {
        if (end.x >= mapSize.x || end.y >= mapSize.y) {
            return failure(fmt::format("{},{} is outside the map", end.x, end.y));
        }
    }
    return scenario;
}

} // namespace

Result<std::vector<PathScenario>> readScenarios(const std::string& text, Tile mapSize) {
    std::vector<PathScenario> scenarios;
    std::istringstream lines(text);
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        if (line.size() > longestScenarioLine) {
            return failure(fmt::format("line {}: it is over {} bytes long", number, longestScenarioLine));
        }
        if (const std::string start = foldCase(cleanText(line, 8)); start.empty() || start.starts_with("version")) {
            continue;
        }
        const Result<PathScenario> scenario = readScenario(line, mapSize);
        if (!scenario) {
            return failure(fmt::format("line {}: {}", number, scenario.error().message));
        }
        scenarios.push_back(*scenario);
    }
    if (scenarios.empty()) {
        return failure("it has no rows");
    }
    return scenarios;
}

} // namespace mazerace::maps
