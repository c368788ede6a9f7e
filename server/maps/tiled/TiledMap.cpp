#include "server/maps/tiled/TiledMap.hpp"

#include "common/base/Text.hpp"
#include "server/maps/tiled/LayerData.hpp"
#include "server/maps/tiled/ObjectMarks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace mazerace::maps::tiled {
namespace {

using LayerSet = std::set<const MapLayer*>;

/// With all that is in a group of such a name.
template <typename Matches>
LayerSet layersNamed(const MapModel& model, const Matches& matches) {
    LayerSet found;
    for (const MapLayer& layer : model.layers) {
        if (matches(layer.name) || (layer.group && found.contains(&model.layers[*layer.group]))) {
            found.insert(&layer);
        }
    }
    return found;
}

std::string listOfLayers(const MapModel& model) {
    constexpr std::size_t mostListed = 20;
    std::string list;
    for (std::size_t index = 0; index < std::min(model.layers.size(), mostListed); ++index) {
        list += fmt::format("{}\"{}\"", index > 0 ? ", " : "", model.layers[index].name);
    }
    return model.layers.size() > mostListed ? fmt::format("{} and {} more", list, model.layers.size() - mostListed)
                                            : list;
}

Result<LayerSet> findWalls(const MapModel& model, const std::optional<std::string>& given) {
    if (model.layers.empty()) {
        return failure("it has no layer of tiles or objects to take walls from");
    }
    const std::string wanted = cleanText(given.value_or(""), MapModel::maxNameCharacters);
    LayerSet walls = layersNamed(model, [&](const std::string& name) {
        return given ? name == wanted : foldCase(name) == "walls" || foldCase(name) == "collision";
    });
    if (walls.empty() && given) {
        walls = layersNamed(model, [&](const std::string& name) { return foldCase(name) == foldCase(wanted); });
    }
    if (!walls.empty()) {
        return walls;
    }
    if (given) {
        return failure(fmt::format("--walls: it has no layer named \"{}\", only {}", wanted, listOfLayers(model)));
    }
    return failure(fmt::format(R"(it has no layer named "walls" or "collision": give --walls with one of {})",
                               listOfLayers(model)));
}

bool hasMarkTiles(const MapModel& model) {
    return std::ranges::any_of(model.ownedTilesets, [](const std::unique_ptr<Tileset>& tileset) {
        return std::ranges::any_of(tileset->tiles,
                                   [](const auto& tile) { return tile.second.role != ObjectRole::None; });
    });
}

Tile tileAt(TiledPoint spot) {
    return {static_cast<int>(spot.x), static_cast<int>(spot.y)};
}

/// Surveys the layers for the marks and the bounds, and only then makes a mask and draws the walls in it.
class Drafter {
public:
    Drafter(const MapModel& model, LayerSet walls)
        : m_model(model), m_walls(std::move(walls)), m_surveysTiles(!model.size || hasMarkTiles(model)) {
        const auto first = std::ranges::find_if(
            model.layers, [&](const MapLayer& layer) { return layer.kind == MapLayer::Kind::Tiles && isWalls(layer); });
        m_hasWallTiles = first != model.layers.end();
        m_origin = m_hasWallTiles ? first->offset : TiledPoint{};
    }

    Result<Draft> run() {
        return requireFewTiles()
            .and_then([&] { return forLayers(MapLayer::Kind::Objects, &Drafter::surveyObjects); })
            .and_then([&] { return forLayers(MapLayer::Kind::Tiles, &Drafter::surveyTiles); })
            .and_then([&] { return makeCanvas(); })
            .and_then([&] { return forLayers(MapLayer::Kind::Objects, &Drafter::drawObjects); })
            .map([&] { noteObjectsAsTiles(); })
            .and_then([&] { return forLayers(MapLayer::Kind::Tiles, &Drafter::drawTiles); })
            .map([&] { return finish(); });
    }

private:
    /// What one tile adds to the mask, by steps from its cell.
    using Stamp = std::vector<std::pair<Tile, TileShape>>;

    bool isWalls(const MapLayer& layer) const { return m_walls.contains(&layer); }

    ObjectTransform placingOf(const MapLayer& layer) { return {m_model.tileSize, layer.offset - m_origin, m_effort}; }

    Result<> forLayers(MapLayer::Kind kind, Result<> (Drafter::*work)(const MapLayer&)) {
        for (const MapLayer& layer : m_model.layers) {
            if (layer.kind != kind) {
                continue;
            }
            if (const Result<> done = (this->*work)(layer).and_then([&] { return m_effort.verdict(); }); !done) {
                return failure(fmt::format("{}: {}", layer.label(), done.error().message));
            }
        }
        return {};
    }

    /// Visits those that are not empty.
    template <typename Visit>
    Result<> forTiles(const MapLayer& layer, const Visit& visit) const {
        for (const Chunk& chunk : layer.chunks) {
            const Result<std::vector<Gid>> gids = decodeChunk(chunk);
            if (!gids) {
                const std::string where = fmt::format("the chunk at {},{}: ", chunk.corner.x, chunk.corner.y);
                return failure((m_model.size ? "" : where) + gids.error().message);
            }
            for (int index = 0; index < std::ssize(*gids); ++index) {
                const Gid gid = (*gids)[static_cast<std::size_t>(index)];
                if ((gid & gidBits) == 0) {
                    continue;
                }
                if (Result<> done = visit(chunk.corner + Tile{index % chunk.size.x, index / chunk.size.x}, gid);
                    !done) {
                    return done;
                }
            }
        }
        return {};
    }

    Result<> requireFewTiles() const {
        std::int64_t tiles = 0;
        for (const MapLayer& layer : m_model.layers) {
            for (const Chunk& chunk : layer.chunks) {
                tiles += m_surveysTiles || isWalls(layer) ? chunk.size.x * chunk.size.y : 0;
            }
        }
        if (tiles > maxDecodedTiles) {
            return failure(fmt::format("it is too large: its layers would inflate to {} tiles, and the limit is {}",
                                       tiles, maxDecodedTiles));
        }
        return {};
    }

    Result<> keep(const MapLayer& layer, const Result<ObjectMark>& mark) {
        constexpr std::size_t mostFaults = 1000;
        if (std::ssize(m_marks) == maxObjects) {
            return failure(fmt::format("the map has more than {} objects", maxObjects));
        }
        if (!mark) {
            m_faults.push_back(fmt::format("{}: {}", layer.label(), mark.error().message));
            return m_faults.size() < mostFaults ? Result<>() : failure(mark.error().message);
        }
        m_marks.push_back(*mark);
        m_extent.add(mark->place);
        m_extent.add(mark->place + TiledPoint{1, 1});
        return {};
    }

    Result<> surveyObjects(const MapLayer& layer) {
        ObjectTransform placing = placingOf(layer);
        for (const Object& object : layer.objects) {
            if (roleOf(object) != ObjectRole::None) {
                if (Result<> kept = keep(layer, markOfObject(layer, object, placing)); !kept) {
                    return kept;
                }
            } else if (isWalls(layer) && !m_model.size) {
                placing.outlineObject(object, [&](const Outline& outline) { m_extent.add(outline); });
            }
        }
        return {};
    }

    Result<> surveyTiles(const MapLayer& layer) {
        if (!m_surveysTiles) {
            return {};
        }
        const TiledPoint middle = placingOf(layer).middleOfCell();
        return forTiles(layer, [&](Tile cell, Gid gid) -> Result<> {
            const TiledPoint place =
                middle + TiledPoint{std::int64_t{cell.x} * tileUnits, std::int64_t{cell.y} * tileUnits};
            m_extent.add(place);
            m_extent.add(place + TiledPoint{1, 1});
            const TileKind* kind = findTile(m_model.tilesets, gid).kind;
            return kind != nullptr && kind->role != ObjectRole::None ? keep(layer, markOfTile(layer, *kind, place))
                                                                     : Result<>();
        });
    }

    Result<> makeCanvas() {
        const Extent bounds = m_model.size ? Extent{{}, {m_model.size->x, m_model.size->y}} : tilesUnder(m_extent);
        const TiledPoint size = bounds.most - bounds.least;
        return requireMapSize(size.x, size.y).map([&] {
            m_corner = tileAt(bounds.least);
            m_canvas.emplace(m_corner, tileAt(size));
            m_wallTiles = Grid<std::uint8_t>(m_hasWallTiles ? tileAt(size) : Tile{});
        });
    }

    Result<> drawObjects(const MapLayer& layer) {
        ObjectTransform placing = placingOf(layer);
        for (const Object& object : layer.objects) {
            if (isWalls(layer) && roleOf(object) == ObjectRole::None) {
                placing.outlineObject(object, [&](const Outline& outline) { m_canvas->draw(outline, m_effort); });
            }
        }
        return {};
    }

    void noteObjectsAsTiles() {
        forEachTile(m_wallTiles.size(),
                    [&](Tile tile) { m_wallTiles[tile] = hasPixel(m_canvas->shapes()[tile], middleOf(tile)) ? 1 : 0; });
    }

    Result<Stamp> stampOf(const TileUse& tile, ObjectTransform& placing) {
        const auto forOutlines = [&](const OutlineSink& sink) {
            if (hasCollisionShapes(tile)) {
                placing.outlineTile(tile, sink);
            } else {
                placing.outlineCell(sink);
            }
        };
        Extent extent;
        forOutlines([&](const Outline& outline) { extent.add(outline); });
        if (extent.empty()) {
            return Stamp();
        }
        const Extent cells = tilesUnder(extent);
        const Tile spread = tileAt(cells.most - cells.least);
        if (std::max(spread.x, spread.y) > maxCollisionTiles) {
            return failure(fmt::format("its collision shapes spread over more than {} tiles", maxCollisionTiles));
        }

        // With a margin for the thickness of lines.
        const Tile corner = tileAt(cells.least) - Tile{1, 1};
        ShapeRasterizer canvas(corner, spread + Tile{2, 2});
        m_effort.spend(std::int64_t{128} * canvas.shapes().size().x * canvas.shapes().size().y);
        forOutlines([&](const Outline& outline) { canvas.draw(outline, m_effort); });
        Stamp stamp;
        forEachTile(canvas.shapes().size(), [&](Tile cell) {
            if (canvas.shapes()[cell] != openShape) {
                stamp.emplace_back(corner + cell, canvas.shapes()[cell]);
            }
        });
        return stamp;
    }

    Result<> drawTiles(const MapLayer& layer) {
        if (!isWalls(layer)) {
            return {};
        }
        ObjectTransform placing = placingOf(layer);
        const Tile shift = tileAt(tilesUnder({placing.middleOfCell(), {}}).least) - m_corner;
        std::map<Gid, Stamp> stamps;
        return forTiles(layer, [&](Tile cell, Gid gid) -> Result<> {
            const TileUse tile = findTile(m_model.tilesets, gid);
            // A light may hang on a wall. The other marks need floor.
            if (tile.kind != nullptr && tile.kind->role != ObjectRole::None && tile.kind->role != ObjectRole::Light) {
                return {};
            }
            const auto [entry, isNew] = stamps.try_emplace(hasCollisionShapes(tile) ? gid : 0);
            if (isNew) {
                Result<Stamp> stamp = stampOf(tile, placing);
                if (!stamp) {
                    return failure(fmt::format("the tile at {},{}: {}", (cell + shift).x, (cell + shift).y,
                                               stamp.error().message));
                }
                entry->second = std::move(*stamp);
            }
            if (!m_effort.spend(4 * std::ssize(entry->second))) {
                return m_effort.verdict();
            }
            for (const auto& [step, shape] : entry->second) {
                m_canvas->add(cell + step, shape);
            }
            if (m_wallTiles.contains(cell + shift)) {
                m_wallTiles[cell + shift] = 1;
            }
            return {};
        });
    }

    Draft finish() {
        Draft draft{.mask = std::move(*m_canvas).toMask(),
                    .wallTiles = std::move(m_wallTiles),
                    .startAdvice = "add an object with the class or name \"start\"",
                    .exitAdvice = "add an object with the class or name \"exit\""};
        draft.faults = std::move(m_faults);
        for (const ObjectMark& mark : m_marks) {
            addMark(draft, mark, m_corner);
        }
        return draft;
    }

    const MapModel& m_model;
    LayerSet m_walls;
    bool m_surveysTiles; ///< Otherwise only the walls are decoded.
    bool m_hasWallTiles = false;
    TiledPoint m_origin; ///< The grid is that of the first layer of wall tiles, wherever its offset has put it.
    Effort m_effort;
    std::vector<ObjectMark> m_marks;
    std::vector<std::string> m_faults = m_model.missingFiles;
    Extent m_extent;
    Tile m_corner;
    std::optional<ShapeRasterizer> m_canvas;
    Grid<std::uint8_t> m_wallTiles;
};

} // namespace
} // namespace mazerace::maps::tiled

namespace mazerace::maps {

bool looksLikeTiled(std::string_view content) {
    const std::string_view text = tiled::trimmed(content);
    return text.starts_with('<') || text.starts_with('{');
}

Result<Draft> readTiledMap(Source source, const std::optional<std::string>& wallsLayer) {
    return tiled::parseDocument(std::move(source.content)).and_then([&](const tiled::Document& document) {
        return tiled::readModel(document.root(), source).and_then([&](const tiled::MapModel& model) {
            return tiled::findWalls(model, wallsLayer).and_then([&](tiled::LayerSet walls) {
                return tiled::Drafter(model, std::move(walls)).run();
            });
        });
    });
}

} // namespace mazerace::maps
