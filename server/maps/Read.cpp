#include "server/maps/Read.hpp"

#include "common/base/Text.hpp"
#include "common/io/Files.hpp"
#include "common/io/TextFile.hpp"
#include "server/maps/Check.hpp"
#include "server/maps/Text.hpp"
#include "server/maps/picture/Picture.hpp"
#include "server/maps/picture/Png.hpp"
#include "server/maps/tiled/Tiled.hpp"

#include <fmt/core.h>

namespace mazerace::maps {
namespace {

Result<> placeByTile(const Draft& draft, std::string_view flag, std::optional<Place> place, std::vector<Pixel>& marks) {
    if (!place) {
        return {};
    }
    const Tile tile{place->x, place->y};
    if (!draft.mask.contains(tile)) {
        return failure(fmt::format("{} {},{} is outside the map, which is {} by {} tiles", flag, tile.x, tile.y,
                                   draft.mask.size().x, draft.mask.size().y));
    }
    marks = {middleOf(tile)};
    return {};
}

Result<Draft> readWrittenMap(const Source& source, const ReadOptions& options) {
    if (looksLikeTiled(source.content)) {
        return readTiledMap(source, options.walls);
    }
    if (options.walls) {
        return failure("--walls names a layer, and only a Tiled map has layers");
    }
    return readTextMap(source.content);
}

/// A map can name any path. A pipe or a device might never end, and nor might those files of the kernel's that have no
/// size.
Result<std::optional<std::string>> readNeighbour(const std::filesystem::path& path, std::size_t maxBytes) {
    std::error_code unknown;
    const std::filesystem::file_status status = std::filesystem::status(path, unknown);
    if (exists(status) && !is_regular_file(status)) {
        return failure(fmt::format("cannot read {}: it is not a regular file", path.string()));
    }
    if (exists(status) && std::filesystem::file_size(path, unknown) == 0) {
        return std::string();
    }
    return io::readFileIfPresent(path, maxBytes);
}

Error inFile(const std::filesystem::path& path, const Error& error) {
    return {fmt::format("{}: {}", path.string(), error.message)};
}

} // namespace

Result<Draft> readDraft(const Source& source, const ReadOptions& options) {
    if (picture::isPng(source.content)) {
        return picture::readPicture(source, options);
    }
    const std::optional<std::string> text = io::decodeText(std::string(source.content));
    if (!text) {
        return failure("it is not a PNG picture, a Tiled map or text");
    }
    return readWrittenMap({source.path, *text, source.readOther}, options).and_then([&](Draft draft) {
        return placeByTile(draft, "--start", options.start, draft.starts)
            .and_then([&] { return placeByTile(draft, "--exit", options.exit, draft.exits); })
            .map([&] { return std::move(draft); });
    });
}

Result<Draft> readDraftFile(const std::filesystem::path& path, const ReadOptions& options) {
    return io::readFile(path, maxFileBytes).and_then([&](const std::string& content) {
        return readDraft({path, content, &readNeighbour}, options).map_error([&](const Error& error) {
            return inFile(path, error);
        });
    });
}

Result<std::shared_ptr<const Map>> loadMap(const MapRequest& request, const Footprint& body) {
    if (request.file.empty()) {
        if (request.options != ReadOptions{}) {
            return failure("--start, --exit and --walls need --map FILE");
        }
        return nullptr;
    }
    const std::filesystem::path path = request.file;
    return readDraftFile(path, request.options).and_then([&](Draft draft) -> Result<std::shared_ptr<const Map>> {
        const Checkup checkup = checkMap(draft, body);
        if (!checkup.problems.empty()) {
            return tl::make_unexpected(inFile(path, {checkup.problems.front().message}));
        }
        return std::make_shared<const Map>(
            Map{mapNameOf(path), std::move(draft.mask), draft.starts.front(), draft.exits.front(),
                std::move(draft.coins), std::move(draft.teleporters), std::move(draft.lamps), std::move(draft.board)});
    });
}

std::string mapNameOf(const std::filesystem::path& path) {
    const std::string name = cleanText(path.stem().string(), Map::maxNameCharacters);
    return name.empty() ? "map" : name;
}

} // namespace mazerace::maps
