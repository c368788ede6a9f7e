// The database's tables, as the steps that lead to them from an empty file. They are in SQLite's words, which
// server/postgres/Migration.cpp translates.
#pragma once

#include <span>
#include <string_view>

namespace mazerace::storage {

/// In SQLite's header, to tell our files from others': "Maze".
constexpr int applicationId = 0x4d617a65;

/// Step N takes a database from version N to N + 1. A released step never changes. A new one must leave
/// the last release's statements working, since a fleet's servers are upgraded one by one.
std::span<const std::string_view> migrations();

} // namespace mazerace::storage
