#include "server/maps/text/MovingAi.hpp"

#include "common/base/Text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace mazerace::maps::text {
namespace {

std::string headerWords(const TextLine& line) {
    constexpr std::size_t longest = 64;
    std::string words;
    for (const char32_t symbol : line.text.substr(0, longest)) {
        words += symbol != brokenCharacter ? utf8Of(symbol) : "?";
    }
    return foldCase(cleanText(words, longest));
}

Result<std::int64_t> headerNumber(const std::vector<TextLine>& lines, const std::string& key) {
    for (const TextLine& line : {lines[1], lines[2]}) {
        const std::string words = headerWords(line);
        std::int64_t number = 0;
        const char* end = words.data() + words.size();
        if (words.starts_with(key + ' ') && std::from_chars(words.data() + key.size() + 1, end, number).ptr == end) {
            return number;
        }
    }
    return failure(fmt::format("its Moving AI header has no line \"{} NUMBER\"", key));
}

} // namespace

bool hasMovingAiHeader(const std::vector<TextLine>& lines) {
    return !lines.empty() && headerWords(lines.front()).starts_with("type ");
}

Result<Draft> readMovingAi(const std::vector<TextLine>& lines) {
    constexpr int headerLines = 4;
    if (lines.size() < headerLines || headerWords(lines[headerLines - 1]) != "map") {
        return failure(R"(a Moving AI map starts with the four lines "type", "height", "width" and "map")");
    }
    const Result<std::int64_t> width = headerNumber(lines, "width");
    const Result<std::int64_t> height = headerNumber(lines, "height");
    if (!width || !height) {
        return tl::make_unexpected(width ? height.error() : width.error());
    }
    if (const Result<> allowed = requireMapSize(*width, *height); !allowed) {
        return tl::make_unexpected(allowed.error());
    }
    if (std::ssize(lines) - headerLines != *height) {
        return failure(fmt::format("its height is {}, but it has {} rows", *height, lines.size() - headerLines));
    }

    // Swamp is passable. Water is only from other water, so for a racer it is wall.
    constexpr std::u32string_view open = U".GS";
    Draft draft{.mask = PixelMask({static_cast<int>(*width), static_cast<int>(*height)}), .choosesEnds = true};
    for (Tile tile; tile.y < *height; ++tile.y) {
        const TextLine& line = lines[static_cast<std::size_t>(tile.y) + headerLines];
        if (const std::size_t column = line.text.find_first_not_of(U".GS@OTWgsotw"); column != std::u32string::npos) {
            return failure(describeSymbol(line.text[column], line.number, static_cast<int>(column)) +
                           " is not one of ., G, S, @, O, T and W");
        }
        if (std::ssize(line.text) != *width) {
            return failure(fmt::format("its width is {}, but row {} has {} tiles", *width, tile.y, line.text.size()));
        }
        for (tile.x = 0; tile.x < *width; ++tile.x) {
            if (isOneOf(upperCase(line.at(tile.x)), open)) {
                draft.mask.setShape(tile, openShape);
            }
        }
    }
    return draft;
}

} // namespace mazerace::maps::text
