#include "server/maps/tiled/MapModel.hpp"

#include "common/base/Text.hpp"
#include "common/io/files/TextFile.hpp"
#include "server/maps/tiled/AttributeReader.hpp"

#include <fmt/core.h>

#include <array>
#include <iterator>
#include <limits>

namespace mazerace::maps::tiled {
namespace {

constexpr std::size_t longestWord = 40;
constexpr std::size_t longestPath = 1024;

std::string wordIn(std::string_view text) {
    return foldCase(cleanText(text, longestWord));
}

/// A number at the end is passed over, as in "Coin 12".
ObjectRole roleNamed(std::string_view name) {
    static const std::map<std::string, ObjectRole> roles{
        {"start", ObjectRole::Start}, {"spawn", ObjectRole::Start},           {"exit", ObjectRole::Exit},
        {"coin", ObjectRole::Coin},   {"teleporter", ObjectRole::Teleporter}, {"light", ObjectRole::Light}};
    const std::string word = wordIn(name);
    const auto found = roles.find(word.substr(0, word.find_last_not_of("0123456789 _-") + 1));
    return found != roles.end() ? found->second : ObjectRole::None;
}

/// Tiled 1.9 wrote `class` where the others write `type`.
std::optional<ObjectRole> roleOfClass(const Element& element) {
    std::optional<ObjectRole> role;
    for (const std::string_view name : {element.text("class"), element.text("type")}) {
        if (!name.empty() && role.value_or(ObjectRole::None) == ObjectRole::None) {
            role = roleNamed(name);
        }
    }
    return role;
}

void readLightProperties(const Element& element, LightProperties& light) {
    for (const Element& property : element.children({"property"})) {
        const std::string name = wordIn(property.text("name"));
        if (name == "color" || name == "colour") {
            light.colour = wordIn(property.text("value"));
        } else if (name == "radius") {
            light.radius = wordIn(property.text("value"));
        }
    }
}

TiledPoint anchorNamed(std::string_view alignment) {
    if (alignment.empty() || alignment == "unspecified") {
        return Tileset().anchor;
    }
    const auto half = [](bool first, bool last) { return 1 - static_cast<int>(first) + static_cast<int>(last); };
    return {half(alignment.ends_with("left"), alignment.ends_with("right")),
            half(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

bool canBeWall(const Object& object) {
    if (object.points) {
        return object.points->size() > 1;
    }
    return object.form != Object::Form::Point && object.form != Object::Form::Text && object.size != TiledPoint{};
}

class ModelReader : private AttributeReader {
public:
    explicit ModelReader(const Source& source) : m_source(source) {}

    Result<MapModel> run(const Element& map) {
        if (map.name() == "tileset" || map.name() == "template") {
            return failure(fmt::format("it is a Tiled {}, not a map: give the map that uses it", map.name()));
        }
        if (map.name() != "map") {
            return failure("it is XML or JSON, but not a Tiled map");
        }
        if (const std::string way = wordIn(map.text("orientation")); !way.empty() && way != "orthogonal") {
            return failure(fmt::format("it is {}, and only orthogonal Tiled maps can be played", way));
        }
        if (!map.flag("infinite")) {
            m_model.size = sizeInTiles(map, std::nullopt);
        }
        m_model.tileSize = {whole(map, "tilewidth", 1, maxTileSide) * fineUnits,
                            whole(map, "tileheight", 1, maxTileSide) * fineUnits};
        const Context context{m_source.path.parent_path(), readTilesets(map, m_source.path.parent_path())};
        m_model.tilesets = context.tilesets;
        readLayers(map, std::nullopt, context);
        if (const std::optional<std::string>& cause = error()) {
            return failure(*cause);
        }
        return std::move(m_model);
    }

private:
    /// What an object's paths and gid refer to. A template's own object has no template.
    struct Context {
        std::optional<std::filesystem::path> templatesFrom;
        Tilesets tilesets;
    };

    /// Calls `read` with the root of a tileset's or a template's file and with its folder, unless that is missing.
    template <typename Read>
    void readOtherFile(const std::string& kind, const std::filesystem::path& path, const Read& read) {
        const std::string name = fmt::format("the {} {}", kind, cleanText(path.string(), longestPath));
        inside(name, [&] {
            if (!admit(m_otherFiles, maxOtherFiles, "files of tilesets and templates")) {
                return;
            }
            Result<std::optional<std::string>> bytes = m_source.readOther(path, maxFileBytes);
            if (!bytes) {
                fail(cleanText(bytes.error().message, 2 * longestPath));
            } else if (!*bytes) {
                m_model.missingFiles.push_back(name + " is missing: put it there, or embed it in the map");
            } else if (const std::optional<Document> document = parseOtherFile(kind, std::move(**bytes))) {
                read(document->root(), path.parent_path());
            }
        });
    }

    std::optional<Document> parseOtherFile(const std::string& kind, std::string bytes) {
        m_otherBytes += bytes.size();
        if (m_otherBytes > maxFileBytes) {
            fail(fmt::format("the map's tilesets and templates are over {} bytes together", maxFileBytes));
            return std::nullopt;
        }
        Result<Document> document = io::decodeText(std::move(bytes)).and_then(parseDocument);
        if (!document || document->root().name() != kind) {
            fail(document ? "it is not a Tiled " + kind : document.error().message);
            return std::nullopt;
        }
        return std::move(*document);
    }

    std::filesystem::path pathFrom(const std::filesystem::path& folder, std::string_view written) {
        std::string path(written.substr(0, longestPath));
        if (written.size() > longestPath || path.find('\0') != std::string::npos) {
            fail(fmt::format("it names a file by a path that is not text of at most {} bytes", longestPath));
        }
        std::ranges::replace(path, '\\', '/');
        return folder / path;
    }

    Tilesets readTilesets(const Element& parent, const std::filesystem::path& folder) {
        Tilesets tilesets;
        for (const Element& element : parent.children({"tileset"})) {
            Gid first = 1;
            const std::string_view source = element.text("source");
            inside(fmt::format("tileset {}", tilesets.size() + 1), [&] {
                first = static_cast<Gid>(whole(element, "firstgid", 1, gidBits, 1));
                tilesets[first] = source.empty() ? readTileset(element, folder) : nullptr;
            });
            // Those that start with a colon are built into Tiled, for its own tools.
            if (!source.empty() && !source.starts_with(":/") && !source.starts_with("qrc:")) {
                tilesets[first] = externalTileset(pathFrom(folder, source));
            }
        }
        return tilesets;
    }

    const Tileset* externalTileset(const std::filesystem::path& path) {
        const auto entry = m_tilesetFiles.try_emplace(path.string(), nullptr);
        if (entry.second) {
            readOtherFile("tileset", path, [&](const Element& root, const std::filesystem::path& folder) {
                entry.first->second = readTileset(root, folder);
            });
        }
        return entry.first->second;
    }

    const Tileset* readTileset(const Element& element, const std::filesystem::path& folder) {
        if (!admit(m_tilesets, maxTilesets, "tilesets")) {
            return nullptr;
        }
        Tileset& tileset = *m_model.ownedTilesets.emplace_back(std::make_unique<Tileset>());
        tileset.tileSize = sizeOr(element, "tilewidth", "tileheight", m_model.tileSize);
        tileset.anchor = anchorNamed(element.text("objectalignment"));
        tileset.fitsGrid = element.text("tilerendersize") == "grid";
        tileset.keepsAspect = element.text("fillmode") == "preserve-aspect-fit";
        if (const std::optional<Element> offset = element.child("tileoffset")) {
            tileset.offset = spot(*offset, "x", "y");
        }
        for (const Element& tile : element.children({"tile"})) {
            if (admit(m_tileKinds, maxTileKinds, "tiles described in its tilesets")) {
                const auto id = static_cast<Gid>(whole(tile, "id", 0, gidBits));
                inside(fmt::format("tile {}", id),
                       [&] { tileset.tiles[id] = readTileKind(tile, tileset.tileSize, folder); });
            }
        }
        return &tileset;
    }

    TileKind readTileKind(const Element& element, TiledPoint usualSize, const std::filesystem::path& folder) {
        TileKind kind{.role = roleOfClass(element).value_or(ObjectRole::None)};
        readLightProperties(element, kind.light);
        kind.size = sizeOr(element, "width", "height", sizeOr(element, "imagewidth", "imageheight", usualSize));
        if (const std::optional<Element> shapes = element.child("objectgroup")) {
            kind.shapes = readObjects(*shapes, {folder});
            std::erase_if(kind.shapes, [](const Object& shape) { return !canBeWall(shape); });
        }
        return kind;
    }

    std::vector<Object> readObjects(const Element& parent, const Context& context) {
        std::vector<Object> objects;
        for (const Element& element : parent.children({"object"})) {
            if (!admit(m_objects, maxObjects, "objects")) {
                continue;
            }
            const std::string label = element.field("id") ? fmt::format("object {}", whole(element, "id", 0, gidBits))
                                                          : fmt::format("object {} of its list", objects.size() + 1);
            inside(label, [&] {
                objects.push_back(readObject(element, context));
                objects.back().label = label;
            });
        }
        return objects;
    }

    Object readObject(const Element& element, const Context& context) {
        Object object;
        if (const std::string_view path = element.text("template"); !path.empty() && context.templatesFrom) {
            object = objectTemplate(pathFrom(*context.templatesFrom, path));
        }
        if (const std::optional<ObjectRole> role = roleOfClass(element)) {
            object.byClass = role;
        }
        if (!element.text("name").empty()) {
            object.byName = roleNamed(element.text("name"));
        }
        readLightProperties(element, object.light);
        object.place = spot(element, "x", "y");
        object.size = spot(element, "width", "height", object.size);
        if (element.field("rotation")) {
            object.rotation = fine(element.text("rotation"), "rotation");
        }
        if (const auto gid = static_cast<Gid>(whole(element, "gid", 0, std::numeric_limits<Gid>::max(), 0)); gid != 0) {
            object.tile = findTile(context.tilesets, gid);
        }
        readForm(element, object);
        return object;
    }

    void readForm(const Element& element, Object& object) {
        using Form = Object::Form;
        for (const auto& [key, form] :
             {std::pair("ellipse", Form::Ellipse), {"capsule", Form::Capsule}, {"point", Form::Point}}) {
            if (element.flag(key)) {
                object.form = form;
                object.points.reset();
            }
        }
        for (const auto& [key, form] : {std::pair("polygon", Form::Polygon), {"polyline", Form::Polyline}}) {
            if (element.field(key)) {
                object.form = form;
                object.points = std::make_shared<const std::vector<TiledPoint>>(readPoints(element.text(key)));
            }
        }
        if (element.child("text")) {
            object.form = Form::Text;
            object.points.reset();
        }
    }

    std::vector<TiledPoint> readPoints(std::string_view list) {
        std::vector<TiledPoint> points;
        for (list = trimmed(list); !list.empty() && admit(m_points, maxPoints, "points of polygons");) {
            const std::string_view pair = list.substr(0, list.find_first_of(blankCharacters));
            const std::size_t comma = std::min(pair.find(','), pair.size() - 1);
            points.push_back({fine(pair.substr(0, comma), "polygon has an x that"),
                              fine(pair[comma] == ',' ? pair.substr(comma + 1) : "", "polygon has a y that")});
            list = trimmed(list.substr(pair.size()));
        }
        return points;
    }

    Object objectTemplate(const std::filesystem::path& path) {
        const auto entry = m_templateFiles.try_emplace(path.string());
        if (entry.second) {
            readOtherFile("template", path, [&](const Element& root, const std::filesystem::path& folder) {
                const std::vector<Object> objects = readObjects(root, {std::nullopt, readTilesets(root, folder)});
                if (objects.empty()) {
                    fail("it has no object");
                } else {
                    entry.first->second = objects.front();
                }
            });
        }
        return entry.first->second;
    }

    void readLayers(const Element& parent, std::optional<std::size_t> group, const Context& context) {
        static const std::map<std::string_view, MapLayer::Kind> kinds{{"layer", MapLayer::Kind::Tiles},
                                                                      {"objectgroup", MapLayer::Kind::Objects},
                                                                      {"group", MapLayer::Kind::Group}};
        for (const Element& element : parent.children({"layer", "objectgroup", "group"})) {
            const MapLayer::Kind kind = kinds.at(element.name());
            if (!admit(m_layers, maxLayers, "layers")) {
                continue;
            }
            MapLayer layer{kind, cleanText(element.text("name"), MapModel::maxNameCharacters), group};
            inside(layer.label(), [&] {
                layer.offset =
                    spot(element, "offsetx", "offsety") + (group ? m_model.layers[*group].offset : TiledPoint{});
                if (layer.kind == MapLayer::Kind::Tiles) {
                    layer.chunks = readChunks(element);
                } else if (layer.kind == MapLayer::Kind::Objects) {
                    layer.objects = readObjects(element, context);
                }
            });
            m_model.layers.push_back(std::move(layer));
            if (kind == MapLayer::Kind::Group) {
                readLayers(element, m_model.layers.size() - 1, context);
            }
        }
    }

    std::vector<Chunk> readChunks(const Element& layer) {
        const std::string_view encoding = layer.text("encoding");
        const std::string_view compression = layer.text("compression");
        std::vector<Chunk> chunks;
        const auto add = [&](const Element& element) {
            // So that a tile's place in the mask's units is a TiledPoint.
            constexpr int furthest = maxCoordinate / tilePixels / 2;
            const Tile corner{static_cast<int>(whole(element, "x", -furthest, furthest, 0)),
                              static_cast<int>(whole(element, "y", -furthest, furthest, 0))};
            chunks.push_back({corner, sizeInTiles(element, m_model.size), encoding, compression, element.text("data")});
        };
        for (const Element& chunk : layer.children({"chunk"})) {
            if (admit(m_chunks, maxChunks, "chunks")) {
                inside(fmt::format("chunk {}", chunks.size() + 1), [&] { add(chunk); });
            }
        }
        if (chunks.empty() && (m_model.size || !trimmed(layer.text("data")).empty())) {
            add(layer);
        }
        return chunks;
    }

    const Source& m_source;
    MapModel m_model;
    std::map<std::string, const Tileset*> m_tilesetFiles;
    std::map<std::string, Object> m_templateFiles;
    std::size_t m_otherBytes = 0;
    std::int64_t m_otherFiles = 0;
    std::int64_t m_tilesets = 0;
    std::int64_t m_tileKinds = 0;
    std::int64_t m_layers = 0;
    std::int64_t m_chunks = 0;
    std::int64_t m_objects = 0;
    std::int64_t m_points = 0;
};

} // namespace

TileUse findTile(const Tilesets& tilesets, Gid gid) {
    TileUse use{.flips = gid & ~gidBits};
    if (const auto after = tilesets.upper_bound(gid & gidBits); after != tilesets.begin()) {
        const auto& [first, tileset] = *std::prev(after);
        use.tileset = tileset;
        if (tileset != nullptr) {
            const auto found = tileset->tiles.find((gid & gidBits) - first);
            use.kind = found != tileset->tiles.end() ? &found->second : nullptr;
        }
    }
    return use;
}

Result<Document> parseDocument(std::string&& given) {
    const std::string text = std::move(given);
    if (trimmed(text).starts_with('<')) {
        return parseTmx(text);
    }
    return trimmed(text).starts_with('{') ? parseJson(text) : failure("it is neither XML nor JSON");
}

Result<MapModel> readModel(const Element& map, const Source& source) {
    return ModelReader(source).run(map);
}

} // namespace mazerace::maps::tiled
