// A text map as lines of characters.
#pragma once

#include "common/base/Result.hpp"

#include <functional>
#include <string_view>
#include <vector>

namespace mazerace::maps::text {

struct TextLine {
    int number = 0;      ///< In the file, from 1.
    std::u32string text; ///< Each blank but a tab is a space, and there are none at its end.

    /// A short line goes on as spaces.
    char32_t at(int column) const { return column < std::ssize(text) ? text[static_cast<std::size_t>(column)] : ' '; }
};

/// From the first line that is not blank to the last.
Result<std::vector<TextLine>> linesOf(std::string_view content);

/// Drops the lines above the first that passes the test, and below the last.
void keepFromFirstToLast(std::vector<TextLine>& lines, const std::function<bool(const TextLine&)>& test);

constexpr char32_t upperCase(char32_t letter) {
    return letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
}

constexpr bool isOneOf(char32_t symbol, std::u32string_view symbols) {
    return symbols.find(symbol) != std::u32string_view::npos;
}

/// Such as: line 3, column 2: "x". The column is counted from 0 here, and from 1 in the text.
std::string describeSymbol(char32_t symbol, int line, int column);

} // namespace mazerace::maps::text
