// Any bytes as a map of any format. What follows a line "=====" is each file beside it: a tileset, a template, a board.
#include "server/maps/ReadMap.hpp"
#include "tests/fuzz/DraftChecks.hpp"
#include "tests/fuzz/PngSums.hpp"

namespace mazerace::test {
namespace {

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
