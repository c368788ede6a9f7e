// Small Tiled maps, written out in a test.
#pragma once

#include "tests/support/Catch.hpp"
#include "tests/unit/server/maps/Maps.hpp"

#include <fmt/core.h>

namespace mazerace::test {

inline std::string tmx(Tile size, std::string_view body, Pixel tile = {16, 16}) {
    return fmt::format(
        R"(<map orientation="orthogonal" width="{}" height="{}" tilewidth="{}" tileheight="{}">{}</map>)", size.x,
        size.y, tile.x, tile.y, body);
}

inline std::string infiniteTmx(std::string_view body) {
    return fmt::format(R"(<map infinite="1" width="5000" height="9" tilewidth="16" tileheight="16">{}</map>)", body);
}

inline std::string tiledJson(Tile size, std::string_view layers, std::string_view tilesets = "") {
    return fmt::format(
        R"({{"type":"map","width":{},"height":{},"tilewidth":16,"tileheight":16,"layers":[{}],"tilesets":[{}]}})",
        size.x, size.y, layers, tilesets);
}

inline std::string csvLayer(std::string_view name, std::string_view csv) {
    return fmt::format(R"(<layer name="{}"><data encoding="csv">{}</data></layer>)", name, csv);
}

inline std::string objectLayer(std::string_view name, std::string_view objects) {
    return fmt::format(R"(<objectgroup name="{}">{}</objectgroup>)", name, objects);
}

/// Its tile 1 has these collision shapes.
inline std::string shapedTileset(std::string_view objects, std::string_view attributes = "") {
    return fmt::format(R"(<tileset firstgid="1" {}><tile id="0"><objectgroup>{}</objectgroup></tile></tileset>)",
                       attributes, objects);
}

inline std::string repeated(std::string_view text, std::int64_t times) {
    std::string all;
    for (std::int64_t done = 0; done < times; ++done) {
        all += text;
    }
    return all;
}

/// Fails the test if there is none.
inline maps::Draft draftOf(Result<maps::Draft> draft) {
    INFO((draft ? "" : draft.error().message));
    REQUIRE(draft);
    return std::move(*draft);
}

/// Its wall tiles, with a / after each row, or else the error.
inline std::string wallRows(const Result<maps::Draft>& draft) {
    if (!draft) {
        return draft.error().message;
    }
    std::string rows;
    forEachTile(draft->wallTiles.size(), [&](Tile tile) {
        rows += draft->wallTiles[tile] != 0 ? '#' : '.';
        rows += tile.x + 1 == draft->wallTiles.size().x ? "/" : "";
    });
    return rows;
}

/// How many pixels of the mask are not as the rule says.
template <typename IsWall>
int wrongPixels(const PixelMask& mask, const IsWall& isWall) {
    int wrong = 0;
    forEachTile(mask.size() * tilePixels,
                [&](Tile at) { wrong += mask.solid({at.x, at.y}) != isWall(at.x, at.y) ? 1 : 0; });
    return wrong;
}

} // namespace mazerace::test
