#pragma once

#include "server/ops/admin/AdminProtocol.hpp"

namespace mazerace::server::admin {

/// A command's answer as a sentence or a table, ending in a line break.
std::string putInWords(const std::string& command, const Json& answer);

} // namespace mazerace::server::admin
