#pragma once

#include "server/community/Cup.hpp"

#include <nlohmann/json_fwd.hpp>

namespace mazerace::server {

/// It holds no identity.
nlohmann::ordered_json cupJson(const community::Cup& cup);

/// For the API and the webhook: each row of the table gains its player_id. Those are by identity.
nlohmann::ordered_json publicCupJson(const community::Cup& cup, const std::map<std::string, std::string>& playerIds);

} // namespace mazerace::server
