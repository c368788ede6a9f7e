// Reads an Element's numbers within their limits. Reading goes on after a failure, with harmless values, and only the
// first is kept, with its place.
#pragma once

#include "server/maps/tiled/DocumentTree.hpp"
#include "server/maps/tiled/Shapes.hpp"

namespace mazerace::maps::tiled {

/// Null for anything but a finite decimal number.
std::optional<double> numberIn(std::string_view text);

class AttributeReader {
public:
    const std::optional<std::string>& error() const { return m_error; }
    void fail(std::string_view cause);

    /// Failures while reading name this place. After one, nothing more is entered.
    template <typename Read>
    void inside(const std::string& place, const Read& read) {
        if (!m_error) {
            const std::size_t length = m_where.size();
            m_where += place + ": ";
            read();
            m_where.resize(length);
        }
    }

    /// Counts one more, and says whether to read it.
    bool admit(std::int64_t& count, std::int64_t most, std::string_view what);

    std::int64_t whole(const Element& element, std::string_view key, std::int64_t least, std::int64_t most,
                       std::optional<std::int64_t> otherwise = std::nullopt);
    std::int64_t fine(std::string_view text, std::string_view what);
    TiledPoint spot(const Element& element, std::string_view x, std::string_view y, TiledPoint otherwise = {});
    TiledPoint sizeOr(const Element& element, std::string_view width, std::string_view height, TiledPoint otherwise);
    Tile sizeInTiles(const Element& element, std::optional<Tile> otherwise);

private:
    std::optional<std::string> m_error;
    std::string m_where;
};

} // namespace mazerace::maps::tiled
