#pragma once

#include "common/base/Result.hpp"

#include <filesystem>

namespace mazerace::io {

/// Takes text as editors and shells save it: toUtf8(), with the mark dropped and every line ending in LF alone.
Result<std::string> decodeText(std::string bytes);

Result<std::string> readTextFile(const std::filesystem::path& path, std::size_t maxBytes);

} // namespace mazerace::io
