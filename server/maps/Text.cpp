#include "server/maps/Text.hpp"

#include "common/base/Text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace mazerace::maps {
namespace {

struct TextLine {
    int number = 0;
    std::string_view text; ///< With no blanks at its end.
};

char upperCase(char letter) {
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

/// From the first line that is not blank to the last.
Result<std::vector<TextLine>> linesOf(std::string_view content) {
    constexpr std::size_t mostLines = maxMazeTiles + 4;
    std::vector<TextLine> lines;
    std::size_t blanks = 0;
    for (int number = 1; !content.empty(); ++number) {
        std::string_view text = content.substr(0, content.find('\n'));
        content.remove_prefix(std::min(text.size() + 1, content.size()));
        text = text.substr(0, text.find_last_not_of(" \t") + 1);
        if (text.empty()) {
            blanks += lines.empty() ? 0U : 1U;
            continue;
        }
        if (lines.size() + blanks >= mostLines) {
            return failure(fmt::format("it is too large: the limit is {} tiles a side", maxMazeTiles));
        }
        lines.resize(lines.size() + std::exchange(blanks, 0));
        lines.push_back({number, text});
    }
    return lines;
}

tl::unexpected<Error> unknownSymbol(const TextLine& line, std::size_t column, std::string_view known) {
    const std::string symbol = cleanText(line.text.substr(column, 4), 1);
    const bool tab = line.text[column] == '\t';
    const std::string named =
        symbol.empty() || tab
            ? fmt::format("byte {}{}", static_cast<unsigned char>(line.text[column]), tab ? ", a tab," : "")
            : fmt::format("\"{}\"", symbol);
    return failure(fmt::format("line {}, column {}: {} is not one of {}", line.number, column + 1, named, known));
}

Result<Draft> readOwnRows(const std::vector<TextLine>& lines) {
    std::size_t width = 0;
    for (const TextLine& line : lines) {
        if (const std::size_t column = line.text.find_first_not_of("# SECTGsectg"); column != std::string_view::npos) {
            return unknownSymbol(line, column, "#, space, S, E, C, T and G");
        }
        width = std::max(width, line.text.size());
    }
    return requireMapSize(static_cast<std::int64_t>(width), std::ssize(lines)).map([&] {
        Draft draft{.mask = PixelMask({static_cast<int>(width), static_cast<int>(lines.size())}),
                    .startAdvice = "mark it with an S",
                    .exitAdvice = "mark it with an E"};
        const std::map<char, std::vector<Pixel>*> marks{
            {'S', &draft.starts}, {'E', &draft.exits}, {'C', &draft.coins}, {'T', &draft.teleporters}};
        forEachTile(draft.mask.size(), [&](Tile tile) {
            const std::string_view row = lines[static_cast<std::size_t>(tile.y)].text;
            const char symbol = tile.x < std::ssize(row) ? upperCase(row[static_cast<std::size_t>(tile.x)]) : ' ';
            draft.mask.setShape(tile, symbol == '#' ? solidShape : openShape);
            if (const auto mark = marks.find(symbol); mark != marks.end()) {
                mark->second->push_back(middleOf(tile));
            }
        });
        return draft;
    });
}

std::string headerWords(const TextLine& line) {
    return foldCase(cleanText(line.text, 64));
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

Result<Draft> readMovingAiRows(const std::vector<TextLine>& lines) {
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
    constexpr std::string_view open = ".GS";
    Draft draft{.mask = PixelMask({static_cast<int>(*width), static_cast<int>(*height)}), .choosesEnds = true};
    for (Tile tile; tile.y < *height; ++tile.y) {
        const TextLine& line = lines[static_cast<std::size_t>(tile.y) + headerLines];
        if (const std::size_t column = line.text.find_first_not_of(".GS@OTWgsotw"); column != std::string_view::npos) {
            return unknownSymbol(line, column, "., G, S, @, O, T and W");
        }
        if (std::ssize(line.text) != *width) {
            return failure(fmt::format("its width is {}, but row {} has {} tiles", *width, tile.y, line.text.size()));
        }
        for (tile.x = 0; tile.x < *width; ++tile.x) {
            if (open.find(upperCase(line.text[static_cast<std::size_t>(tile.x)])) != std::string_view::npos) {
                draft.mask.setShape(tile, openShape);
            }
        }
    }
    return draft;
}

} // namespace

Result<Draft> readTextMap(std::string_view content) {
    return linesOf(content).and_then([](const std::vector<TextLine>& lines) {
        const bool movingAi = !lines.empty() && headerWords(lines.front()).starts_with("type ");
        return movingAi ? readMovingAiRows(lines) : readOwnRows(lines);
    });
}

} // namespace mazerace::maps
