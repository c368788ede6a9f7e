#include "server/maps/MapCatalogue.hpp"

#include "common/base/Text.hpp"
#include "server/maps/ReadMap.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace mazerace::maps {
namespace {

constexpr std::size_t mostFilesTried = 256;

/// With some that are not read, so that the log says why.
bool looksLikeMap(const std::filesystem::path& file) {
    const std::string name = foldCase(cleanText(file.filename().string(), 255));
    const auto endsWith = [&](std::string_view ending) { return name.ends_with(ending); };
    return !name.starts_with('.') && !endsWith(".art.png") &&
           std::ranges::any_of(std::array{".png", ".jpg", ".jpeg", ".bmp", ".gif", ".svg", ".pdf", ".webp", ".ldtk",
                                          ".tmx", ".tmj", ".json", ".txt", ".map"},
                               endsWith);
}

std::set<std::filesystem::path> mapFilesIn(const std::filesystem::path& folder, std::vector<std::string>& warnings) {
    std::set<std::filesystem::path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (std::error_code ignored; looksLikeMap(entry->path()) && entry->is_regular_file(ignored)) {
            files.insert(entry->path());
        }
    }
    if (error && error != std::errc::no_such_file_or_directory) {
        warnings.push_back(fmt::format("cannot list the maps in {}: {}", folder.string(), error.message()));
    }
    if (files.size() > mostFilesTried) {
        warnings.push_back(fmt::format("{} has {} maps, and only the first {} are tried", folder.string(), files.size(),
                                       mostFilesTried));
        files.erase(std::next(files.begin(), mostFilesTried), files.end());
    }
    return files;
}

class Cataloguer {
public:
    explicit Cataloguer(const CollisionDisc& body) : m_body(body) {}

    void add(const std::shared_ptr<const Map>& map) {
        m_byName.emplace(foldCase(map->name), map);
        m_tiles += tilesOf(*map);
    }

    Result<> addFile(const std::filesystem::path& file) {
        if (m_byName.size() >= Catalogue::maxMaps) {
            return failure(fmt::format("{}: the limit is {} maps", file.string(), Catalogue::maxMaps));
        }
        return loadMap({file.string()}, m_body).and_then([&](const std::shared_ptr<const Map>& map) -> Result<> {
            if (m_tiles + tilesOf(*map) > Catalogue::maxTiles) {
                return failure(
                    fmt::format("{}: the limit is {} tiles in all maps together", file.string(), Catalogue::maxTiles));
            }
            add(map);
            return {};
        });
    }

    const std::map<std::string, std::shared_ptr<const Map>>& byName() const { return m_byName; }

private:
    static int tilesOf(const Map& map) { return map.mask.size().x * map.mask.size().y; }

    CollisionDisc m_body;
    std::map<std::string, std::shared_ptr<const Map>> m_byName;
    int m_tiles = 0;
};

} // namespace

Result<Catalogue> loadCatalogue(const MapRequest& request, const std::vector<std::filesystem::path>& folders,
                                const CollisionDisc& body) {
    return loadMap(request, body).map([&](const std::shared_ptr<const Map>& chosen) {
        Catalogue catalogue{chosen};
        Cataloguer cataloguer(body);
        if (chosen) {
            cataloguer.add(chosen);
        }
        for (const std::filesystem::path& folder : folders) {
            const auto earlier = cataloguer.byName();
            for (const std::filesystem::path& file : mapFilesIn(folder, catalogue.warnings)) {
                const std::string name = foldCase(mapNameOf(file));
                if (earlier.contains(name)) {
                    continue;
                }
                const Result<> added = cataloguer.byName().contains(name)
                                           ? failure(fmt::format("{}: another map has that name", file.string()))
                                           : cataloguer.addFile(file);
                if (!added) {
                    catalogue.warnings.push_back("a map is left out: " + added.error().message);
                }
            }
        }
        for (const auto& [name, map] : cataloguer.byName()) {
            catalogue.maps.push_back(map);
            for (const std::string& doubt : map->doubts) {
                catalogue.warnings.push_back(fmt::format("the map {} may have been misread: {}", map->name, doubt));
            }
        }
        return catalogue;
    });
}

} // namespace mazerace::maps
