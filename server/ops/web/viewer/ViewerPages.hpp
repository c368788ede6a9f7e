// The pages at /watch/ROOM and /matches/ID. The scripts in server/ops/web/files bring them to life.
#pragma once

#include "server/core/ServerStatus.hpp"
#include "server/ops/web/Router.hpp"
#include "server/storage/Database.hpp"

namespace mazerace::server::web {

/// Whether the name could be a code. It says nothing of whether a room has it.
bool mayBePrivate(const ServerStatus& status, const std::string& room);

/// It is the same whether or not there is such a room, so it is no way to search for a code.
HttpResponse watchPage(const HttpRequest& request, const ServerStatus& status, const std::string& room);

/// The `code` is that of its room, if that was private.
HttpResponse replayPage(const HttpRequest& request, const ServerStatus& status, const storage::StoredMatch& match,
                        const std::string& code);

} // namespace mazerace::server::web
