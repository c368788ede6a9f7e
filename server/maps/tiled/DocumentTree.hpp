// A file of Tiled's as one tree, whether it was XML or JSON, so that only one reader has to know what it means.
//
// Elements have their TMX names. What TMX wraps in a child that comes only once is a field, as in JSON: `data` with its
// `encoding`, `ellipse`, `polygon` ("x,y x,y"), `imagewidth`. A list of tile ids is CSV, however it was written.
// An error never quotes the file, since a map can name any file as its tileset.
#pragma once

#include "common/base/Result.hpp"

#include <algorithm>
#include <cstdint>
#include <deque>
#include <optional>
#include <string_view>
#include <vector>

namespace mazerace::maps::tiled {

class Document;

/// Refers to its document.
class Element {
public:
    Element(const Document& document, std::size_t index) : m_document(&document), m_index(index) {}

    std::string_view name() const;
    std::optional<std::string_view> field(std::string_view key) const;
    std::string_view text(std::string_view key) const { return field(key).value_or(""); }
    bool flag(std::string_view key) const { return text(key) == "true" || text(key) == "1"; }

    /// Those with one of the names, in order.
    std::vector<Element> children(std::initializer_list<std::string_view> names) const;
    std::optional<Element> child(std::string_view name) const;

private:
    const Document* m_document;
    std::size_t m_index;
};

/// Flat, with all its text in one buffer, so that it takes little more memory than the file, whatever that holds.
class Document {
public:
    explicit Document(std::size_t fileBytes) { m_text.reserve(fileBytes + fileBytes / 2); }

    Element root() const { return {*this, 0}; }

    /// Starts an element within the one that is open.
    void open(std::string_view name);
    void addField(std::string_view key, std::string_view value);

    /// Adds to the field, if it is the last thing in the open element, and else starts it.
    void extendField(std::string_view key, std::string_view more);

    /// Ends the open element, and gives it.
    Element close();
    void renameClosed(std::string_view name);
    void removeClosed();

    std::int64_t items() const { return std::ssize(m_items); }

private:
    friend class Element;

    struct Span {
        std::uint32_t begin = 0;
        std::uint32_t size = 0;
    };

    /// A field, or an element, which is followed by all that is in it.
    struct Item {
        Span name;
        Span value;
        std::uint32_t end = 0; ///< Of an element: the index after all that is in it. 0 for a field.
    };

    Span store(std::string_view text);
    std::string_view textOf(Span span) const { return std::string_view(m_text).substr(span.begin, span.size); }
    std::size_t nextAfter(std::size_t index) const { return std::max<std::size_t>(m_items[index].end, index + 1); }

    std::string m_text;
    std::deque<Item> m_items;
    std::vector<std::size_t> m_open;
    std::size_t m_closed = 0;
    bool m_endsInField = false;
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

Result<Document> parseTmx(std::string_view text);
Result<Document> parseJson(std::string_view text);

} // namespace mazerace::maps::tiled
