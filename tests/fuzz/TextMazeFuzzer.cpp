// Any text as a maze. It must read the same with blanks at the ends of its lines, and blank lines round it.
#include "server/maps/text/TextMap.hpp"
#include "tests/fuzz/DraftChecks.hpp"

namespace mazerace::test {
namespace {

std::string withBlanks(std::string_view text) {
    std::string padded = "\n";
    for (const char each : text) {
        padded += each == '\n' ? " \t\n" : std::string(1, each);
    }
    return padded + " \n\n";
}

bool sameWalls(const PixelMask& one, const PixelMask& other) {
    bool same = one.size() == other.size();
    for (int y = 0; same && y < one.size().y; ++y) {
        for (int x = 0; x < one.size().x; ++x) {
            same = same && one.shape({x, y}) == other.shape({x, y});
        }
    }
    return same;
}

void fuzzTextMaze(std::string_view text, const maps::ReadOptions& options) {
    Result<maps::Draft> draft = maps::readTextMap(text, options);
    const Result<maps::Draft> padded = maps::readTextMap(withBlanks(text), options);
    require(draft.has_value() == padded.has_value(), "blanks do not decide whether a maze is read");
    if (!draft) {
        requireOneLine(draft.error().message);
        return;
    }
    require(sameWalls(draft->mask, padded->mask) && draft->starts == padded->starts && draft->exits == padded->exits &&
                draft->coins == padded->coins,
            "blanks change no maze");
    checkDraft(*draft);
}

} // namespace
} // namespace mazerace::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    mazerace::maps::ReadOptions options;
    options.walls = size % 8 == 0 ? "#W" : ""; // By the length, so that any text file is a seed.
    mazerace::test::fuzzTextMaze(mazerace::asText({data, size}), options);
    return 0;
}
