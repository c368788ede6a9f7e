// Finds the replay that a request names. It does so only through the database, which hears of a match once it has
// ended: until then, the file holds a secret seed.
#pragma once

#include "server/ops/web/Router.hpp"
#include "server/storage/Database.hpp"

namespace mazerace::server::web {

/// Not for long, and not by a proxy, since a player in it may be forgotten.
constexpr auto keptBriefly = "private, max-age=600";

constexpr auto replayUnreadable = "this match's replay cannot be read";

/// The match whose id is the first capture, if its replay is there and the request has any code that it needs.
tl::expected<storage::StoredMatch, HttpResponse> findReplay(const storage::Database& database,
                                                            const HttpRequest& request);

/// Under which to keep what is made of that replay. It changes once a racer has been forgotten.
std::string cacheKeyOf(const storage::StoredMatch& match);

} // namespace mazerace::server::web
