#pragma once

#include "common/base/Result.hpp"

#include <filesystem>
#include <optional>

namespace mazerace::io {

/// Takes text as editors and shells save it. UTF-16 becomes UTF-8, a byte order mark is dropped, and every line ends
/// in LF alone. Other bytes pass as they are.
std::optional<std::string> decodeText(std::string bytes);

/// The same from a file. It is an error if that is not text.
Result<std::string> readTextFile(const std::filesystem::path& path, std::size_t maxBytes);

} // namespace mazerace::io
