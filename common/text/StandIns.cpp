#include "common/text/StandIns.hpp"

#include "common/base/Hash.hpp"
#include "common/base/Text.hpp"
#include "common/text/Clusters.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mazerace::text {
namespace {

std::string standInFor(std::string_view stretch) {
    constexpr std::string_view consonants = "bdklmprstvz";
    constexpr std::string_view vowels = "aeiou";
    constexpr std::size_t syllables = 4;
    std::string_view rest = stretch;
    if (const char32_t first = takeCharacter(rest); rest.empty()) {
        return fmt::format("[{:04X}]", std::uint32_t{first});
    }
    const auto hash = Hasher("mazerace stand-in").add(stretch).digest();
    std::string word;
    for (std::size_t index = 0; index < syllables; ++index) {
        word += consonants[hash.at(2 * index) % consonants.size()];
        word += vowels[hash.at(2 * index + 1) % vowels.size()];
    }
    return "[" + word + "]";
}

} // namespace

bool isAscii(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

std::string withStandIns(std::string_view text, const std::function<bool(std::string_view)>& canDraw) {
    if (isAscii(text)) {
        return std::string(text);
    }
    std::string shown;
    std::string stretch; // It takes in spaces, so that a name of several words has one short stand-in.
    const auto endStretch = [&] {
        if (!stretch.empty()) {
            const std::size_t end = stretch.find_last_not_of(' ') + 1;
            shown += standInFor(stretch.substr(0, end)) + stretch.substr(end);
            stretch.clear();
        }
    };
    for (const std::string_view cluster : clustersOf(text)) {
        if (isAscii(cluster) ? cluster == " " && !stretch.empty() : !canDraw(cluster)) {
            stretch += cluster;
        } else {
            endStretch();
            shown += cluster;
        }
    }
    endStretch();
    return shown;
}

} // namespace mazerace::text
