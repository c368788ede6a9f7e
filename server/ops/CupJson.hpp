#pragma once

#include "server/community/Cup.hpp"

#include <nlohmann/json_fwd.hpp>

namespace mazerace::server {

/// For the API, the webhook and the admin commands alike, so it holds no identity.
nlohmann::ordered_json cupJson(const community::Cup& cup);

} // namespace mazerace::server
