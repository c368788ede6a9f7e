// What matters to us of a Tiled map, with its tilesets and templates filled in. Spots are in Tiled's own pixels.
#pragma once

#include "server/maps/MapDraft.hpp"
#include "server/maps/tiled/DocumentTree.hpp"
#include "server/maps/tiled/Shapes.hpp"

#include <map>
#include <memory>

namespace mazerace::maps::tiled {

/// A tile's id in the whole map, under four bits of flips. The fourth is for hexagons, yet may be left set.
using Gid = std::uint32_t;
constexpr Gid flippedAcross = 0x8000'0000;
constexpr Gid flippedDown = 0x4000'0000;
constexpr Gid flippedDiagonally = 0x2000'0000;
constexpr Gid gidBits = 0x0fff'ffff;

enum class ObjectRole : std::uint8_t { None, Start, Exit, Coin, Teleporter, Light };

/// Custom properties, as written. Only a light's are ever checked.
struct LightProperties {
    std::optional<std::string> colour;
    std::optional<std::string> radius;
};

struct Tileset;
struct TileKind;

/// A tile as a layer or an object uses it.
struct TileUse {
    const Tileset* tileset = nullptr; ///< Null if no tileset has it.
    const TileKind* kind = nullptr;   ///< Null if its tileset says nothing about it.
    Gid flips = 0;
};

struct Object {
    enum class Form : std::uint8_t { Rectangle, Ellipse, Capsule, Point, Polygon, Polyline, Text };

    std::string label;                 ///< For messages.
    std::optional<ObjectRole> byClass; ///< Absent if it has no class, and so takes its tile's.
    ObjectRole byName = ObjectRole::None;
    LightProperties light;

    Form form = Form::Rectangle;
    TiledPoint place;
    TiledPoint size;
    std::int64_t rotation = 0;
    std::shared_ptr<const std::vector<TiledPoint>> points; ///< Of a polygon or a polyline. A template shares its own.
    std::optional<TileUse> tile;
};

struct TileKind {
    ObjectRole role = ObjectRole::None;
    LightProperties light;
    TiledPoint size;
    std::vector<Object> shapes; ///< Those of its collision shapes that can be wall.
};

struct Tileset {
    TiledPoint tileSize;
    TiledPoint offset;
    TiledPoint anchor{0, 2}; ///< The origin of its tile objects, in halves of their size.
    bool fitsGrid = false;
    bool keepsAspect = false;
    std::map<Gid, TileKind> tiles;
};

/// By their first gids.
using Tilesets = std::map<Gid, const Tileset*>;

TileUse findTile(const Tilesets& tilesets, Gid gid);

/// A rectangle of tiles, still encoded. Its text belongs to the Document that was read.
struct Chunk {
    Tile corner;
    Tile size;
    std::string_view encoding;
    std::string_view compression;
    std::string_view data;
};

struct MapLayer {
    enum class Kind : std::uint8_t { Tiles, Objects, Group };

    Kind kind = Kind::Tiles;
    std::string name;
    std::optional<std::size_t> group; ///< Its index, which is lower than this layer's.
    TiledPoint offset;                ///< With those of its groups.
    std::vector<Chunk> chunks;
    std::vector<Object> objects;

    std::string label() const { return "layer \"" + name + '"'; }
};

struct MapModel {
    static constexpr std::size_t maxNameCharacters = 100;

    std::optional<Tile> size; ///< Absent if it is infinite.
    TiledPoint tileSize;
    Tilesets tilesets;
    std::vector<MapLayer> layers;
    std::vector<std::string> missingFiles; ///< A message for each.

    std::vector<std::unique_ptr<Tileset>> ownedTilesets; ///< Also those that only templates use.
};

/// As XML or as JSON, by its first character. It takes the text, so as to free it before more is built.
Result<Document> parseDocument(std::string&& given);

/// The document must outlive the model.
Result<MapModel> readModel(const Element& map, const Source& source);

} // namespace mazerace::maps::tiled
