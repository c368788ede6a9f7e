// A room's lines in the server's log.
#pragma once

#include "server/core/LogLine.hpp"
#include "server/core/match/Match.hpp"

namespace mazerace::server {

/// The `match` is null while none is running.
LogLine::Fields roomLogFields(const std::string& label, const Match* match);

LogLine roomLogLine(const std::string& label, const Match* match, const char* event, std::string_view text,
                    const LogLine::Fields& fields);

} // namespace mazerace::server
