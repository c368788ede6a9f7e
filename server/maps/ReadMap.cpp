#include "server/maps/ReadMap.hpp"

#include "common/base/Text.hpp"
#include "common/io/files/Files.hpp"
#include "common/io/files/TextFile.hpp"
#include "server/maps/PlayabilityCheck.hpp"
#include "server/maps/UnsupportedFormats.hpp"
#include "server/maps/picture/ImageDecoder.hpp"
#include "server/maps/picture/PictureMap.hpp"
#include "server/maps/text/TextMap.hpp"
#include "server/maps/tiled/TiledMap.hpp"

#include <fmt/core.h>

namespace mazerace::maps {
namespace {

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

Result<Draft> readDraft(Source source, const ReadOptions& options) {
    if (picture::isImage(source.content)) {
        return picture::readPicture(source, options);
    }
    const std::optional<std::string> otherFormat = describeOtherFormat(source.content);
    Result<std::string> text = io::decodeText(std::move(source.content));
    if (!text) {
        return failure(otherFormat.value_or("it is not a PNG, JPEG, BMP or GIF picture, and " + text.error().message));
    }
    if (!looksLikeTiled(*text)) {
        return otherFormat ? failure(*otherFormat) : readTextMap(*text, options);
    }
    source.content = std::move(*text);
    Result<Draft> draft = readTiledMap(std::move(source), options.walls);
    if (draft) {
        placeEndsByTile(*draft, options);
    }
    return !draft && otherFormat ? failure(*otherFormat) : std::move(draft);
}

Result<Draft> readDraftFile(const std::filesystem::path& path, const ReadOptions& options) {
    return io::readFile(path, maxFileBytes).and_then([&](std::string content) {
        return readDraft({path, std::move(content), &readNeighbour}, options).map_error([&](const Error& error) {
            return inFile(path, error);
        });
    });
}

Result<std::shared_ptr<const Map>> loadMap(const MapRequest& request, const CollisionDisc& body) {
    if (request.file.empty()) {
        if (request.options != ReadOptions{}) {
            return failure("--start, --exit and --walls need --map FILE");
        }
        return nullptr;
    }
    const std::filesystem::path path = request.file;
    return readDraftFile(path, request.options).and_then([&](Draft draft) -> Result<std::shared_ptr<const Map>> {
        const CheckReport checkup = checkMap(draft, body);
        if (!checkup.problems.empty()) {
            return tl::make_unexpected(inFile(path, {checkup.problems.front().message}));
        }
        return std::make_shared<const Map>(Map{
            mapNameOf(path), std::move(draft.mask), draft.starts.front(), draft.exits.front(), std::move(draft.coins),
            std::move(draft.teleporters), std::move(draft.lamps), std::move(draft.board), std::move(draft.doubts)});
    });
}

std::string mapNameOf(const std::filesystem::path& path) {
    const std::string name = cleanText(path.stem().string(), Map::maxNameCharacters);
    return name.empty() ? "map" : name;
}

} // namespace mazerace::maps
