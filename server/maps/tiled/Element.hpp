// A file of Tiled's as one tree, whether it was XML or JSON, so that only one reader has to know what it means.
//
// Elements have their TMX names. What TMX wraps in a child that comes only once is a field, as in JSON: `data` with its
// `encoding`, `ellipse`, `polygon` ("x,y x,y"), `imagewidth`. A list of tile ids is CSV, however it was written.
// An error never quotes the file, since a map can name any file as its tileset.
#pragma once

#include "common/base/Result.hpp"

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

namespace mazerace::maps::tiled {

struct Element {
    std::string name;
    std::vector<std::pair<std::string, std::string>> fields;
    std::vector<Element> children;

    std::optional<std::string_view> field(std::string_view key) const {
        for (const auto& [known, value] : fields) {
            if (known == key) {
                return value;
            }
        }
        return std::nullopt;
    }

    std::string_view text(std::string_view key) const { return field(key).value_or(""); }
    bool flag(std::string_view key) const { return text(key) == "true" || text(key) == "1"; }

    const Element* child(std::string_view wanted) const {
        const auto found = std::ranges::find(children, wanted, &Element::name);
        return found != children.end() ? &*found : nullptr;
    }
};

constexpr std::string_view blankCharacters = " \t\r\n";

inline std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(blankCharacters), text.size()));
    return text.substr(0, text.find_last_not_of(blankCharacters) + 1);
}

/// From 1.
inline std::ptrdiff_t lineAt(std::string_view text, std::size_t offset) {
    return std::ranges::count(text.substr(0, offset), '\n') + 1;
}

Result<Element> parseTmx(std::string_view text);
Result<Element> parseJson(std::string_view text);

} // namespace mazerace::maps::tiled
