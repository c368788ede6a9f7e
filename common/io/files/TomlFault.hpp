#pragma once

#include <fmt/core.h>

#include <filesystem>
#include <string>

namespace mazerace::io {

struct TomlFault {
    unsigned line = 0; ///< 0 for the whole file.
    std::string cause;
    bool newer = false; ///< The file is not damaged, only for a later version.
    std::string key;    ///< What seems to be the key of a line that is not TOML. It could be a secret: never show it.

    std::string describe(const std::filesystem::path& path) const {
        return fmt::format("{}{}: {}", path.string(), line > 0 ? fmt::format(", line {}", line) : "", cause);
    }
};

} // namespace mazerace::io
