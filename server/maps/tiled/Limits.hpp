// What a Tiled map may ask of us, with its tilesets and templates. docs/maps/maps.md lists the main ones.
#pragma once

#include <cstddef>
#include <cstdint>

namespace mazerace::maps::tiled {

// In each file.
constexpr int maxNesting = 64;
constexpr std::int64_t maxItems = 1'000'000; ///< Elements and their fields. A layer's tiles are one field.
constexpr std::size_t maxXmlParserBytes = 16 * 1024 * 1024; ///< Enough for a tag of about 2 MiB.
constexpr std::size_t maxJsonTextBytes = 6 * 1024 * 1024;   ///< Enough for the largest layer as base64.

// In all of them together.
constexpr std::int64_t maxOtherFiles = 256;
constexpr std::int64_t maxTilesets = 256;
constexpr std::int64_t maxTileKinds = 200'000; ///< Tiles that a tileset says something about.
constexpr std::int64_t maxLayers = 1024;
constexpr std::int64_t maxChunks = 100'000;
constexpr std::int64_t maxObjects = 50'000;
constexpr std::int64_t maxPoints = 200'000;
constexpr std::int64_t maxDecodedTiles = 16 * 1024 * 1024; ///< Four bytes each.
constexpr std::int64_t maxDrawingSteps = 200'000'000;      ///< A step is about one edge tried against one row.

constexpr int maxTileSide = 4096;      ///< In Tiled's pixels.
constexpr int maxCoordinate = 1 << 22; ///< The same, either way from 0.
constexpr int maxCollisionTiles = 64;  ///< How far one tile's collision shapes may spread.

} // namespace mazerace::maps::tiled
