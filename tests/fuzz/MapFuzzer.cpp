// Any bytes as a map of any format. What follows a line "=====" is each file beside it: a tileset, a template, a board.
#include "common/modes/race/RaceRules.hpp"
#include "server/maps/PlayabilityCheck.hpp"
#include "server/maps/ReadMap.hpp"
#include "tests/fuzz/FuzzInput.hpp"
#include "tests/fuzz/PngSums.hpp"

namespace mazerace::test {
namespace {

/// Checking a larger one finds nothing new, and slowly.
constexpr int mostTilesChecked = 48 * 48;

void requireOneLine(const std::string& message) {
    require(!message.empty() && message.find_first_of("\r\n\x1b") == std::string::npos, "a message is one plain line");
}

void checkDraft(maps::Draft& draft) {
    const Tile size = draft.mask.size();
    require(maps::requireMapSize(size.x, size.y).has_value(), "a map is within the limit");
    require(draft.wallTiles.size() == size || draft.wallTiles.size() == Tile{}, "wall tiles match the mask");
    for (const Lamp& lamp : draft.lamps) {
        require(draft.mask.contains(tileOf(lamp.place)), "a light is on the map");
        require(lamp.radius >= 1 && lamp.radius <= Lamp::largestRadius && lamp.colour <= 0xffffff, "a light is valid");
    }
    require(!draft.board || std::ssize(draft.board->tiles) == std::int64_t{size.x} * size.y, "a board has every tile");
    if (size.x * size.y > mostTilesChecked) {
        return;
    }
    const maps::CheckReport checkup = maps::checkMap(draft, race::body);
    for (const maps::Problem& problem : checkup.problems) {
        requireOneLine(problem.message);
    }
    if (checkup.problems.empty()) {
        require(draft.starts.size() == 1 && draft.exits.size() == 1, "a playable map has a start and an exit");
        for (const auto& places : {draft.starts, draft.exits, draft.coins, draft.teleporters}) {
            for (const Pixel place : places) {
                require(race::body.fits(draft.mask, place), "a racer fits at each mark");
            }
        }
    }
}

void fuzzMap(std::string_view input) {
    constexpr std::string_view divider = "\n=====\n";
    const std::size_t split = input.find(divider);
    const auto readOther = [&](const std::filesystem::path& /*path*/,
                               std::size_t /*maxBytes*/) -> Result<std::optional<std::string>> {
        if (split == std::string_view::npos) {
            return std::nullopt;
        }
        return withPngSumsMended(input.substr(split + divider.size()));
    };
    const std::string content = withPngSumsMended(input.substr(0, split));
    if (Result<maps::Draft> draft = maps::readDraft({"map", content, readOther}, {})) {
        checkDraft(*draft);
    } else {
        requireOneLine(draft.error().message);
    }
}

} // namespace
} // namespace mazerace::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    mazerace::test::fuzzMap(mazerace::asText({data, size}));
    return 0;
}
