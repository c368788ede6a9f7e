#pragma once

#include "server/ops/admin/AdminProtocol.hpp"

namespace mazerace::server::admin {

/// How a table is laid out. The game's font would not keep columns in line.
enum class Columns { Aligned, Dotted };

/// A command's answer as a sentence or a table, ending in a line break.
std::string putInWords(const std::string& command, const Json& answer, Columns columns = Columns::Aligned);

} // namespace mazerace::server::admin
