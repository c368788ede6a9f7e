#include "server/maps/Draft.hpp"

#include <fmt/core.h>

namespace mazerace::maps {

Result<> requireMapSize(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1) {
        return failure("it is empty");
    }
    if (width > maxMazeTiles || height > maxMazeTiles) {
        return failure(
            fmt::format("it is too large: {} by {} tiles, and the limit is {} a side", width, height, maxMazeTiles));
    }
    return {};
}

} // namespace mazerace::maps
