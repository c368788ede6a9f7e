#pragma once

#include <optional>
#include <string>

namespace mazerace::server::web {

/// Empty if there is no memory for it.
std::optional<std::string> gzip(std::string text);

} // namespace mazerace::server::web
