#include "server/maps/text/TextLines.hpp"

#include "common/base/Text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mazerace::maps::text {
namespace {

/// More than a map has tiles, since a drawn cell takes several.
constexpr std::size_t longestLine = 4096;
constexpr int mostLines = 2048;

} // namespace

Result<std::vector<TextLine>> linesOf(std::string_view content) {
    std::vector<TextLine> lines;
    for (int number = 1; !content.empty(); ++number) {
        std::string_view bytes = content.substr(0, content.find('\n'));
        content.remove_prefix(std::min(bytes.size() + 1, content.size()));
        bytes = bytes.substr(0, bytes.find_last_not_of(" \t") + 1);
        std::u32string text;
        while (!bytes.empty() && text.size() <= longestLine) {
            const char32_t symbol = takeCharacter(bytes);
            text += isBlank(symbol) && symbol != '\t' ? ' ' : symbol;
        }
        const bool tooWide = text.size() > longestLine;
        text.erase(text.find_last_not_of(U" \t") + 1);
        if (tooWide || (!text.empty() && !lines.empty() && number - lines.front().number >= mostLines)) {
            return failure(
                fmt::format("it is too large: the limit is {} lines of {} characters", mostLines, longestLine));
        }
        if (!text.empty()) {
            while (!lines.empty() && lines.back().number + 1 < number) {
                lines.push_back({lines.back().number + 1});
            }
            lines.push_back({number, text});
        }
    }
    return lines;
}

void keepFromFirstToLast(std::vector<TextLine>& lines, const std::function<bool(const TextLine&)>& test) {
    while (!lines.empty() && !test(lines.back())) {
        lines.pop_back();
    }
    lines.erase(lines.begin(), std::ranges::find_if(lines, test));
}

std::string describeSymbol(char32_t symbol, int line, int column) {
    std::string named = "a byte that is not UTF-8";
    if (symbol == '\t') {
        named = "a tab";
    } else if (symbol != brokenCharacter) {
        const std::string shown = cleanText(utf8Of(symbol), 1);
        named = shown.empty() ? fmt::format("the unseen character U+{:04X}", std::uint32_t{symbol}) : '"' + shown + '"';
    }
    return fmt::format("line {}, column {}: {}", line, column + 1, named);
}

} // namespace mazerace::maps::text
