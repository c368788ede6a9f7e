// Finds the one player, or the one ban, that an admin's word means.
#pragma once

#include "server/ops/admin/AdminContext.hpp"

namespace mazerace::server::admin {

struct FoundPlayer {
    std::string identity;
    std::string name;
    std::optional<IpAddress> address; ///< The last, while it is kept.
    bool connected = false;
};

/// Where to look. A whole identity needs no finding, unless the player must be connected.
enum class Search {
    Connected,
    Lately,         ///< Those connected, or else those whose visits are kept.
    ConnectedFirst, ///< The same, or else all who have raced.
    Everyone, ///< The same, but a namesake who is connected does not hide one who has left. It takes an address too.
};

/// It needs the context's database.
Result<FoundPlayer> findPlayer(const AdminContext& context, const AdminRequest& request, Search search);

/// The index of the candidate with that name, in any letter case, or whose identity starts with those four or more
/// digits. If there are several keys, the error lists them. `noun` says what a candidate is.
Result<std::size_t> pickOne(const std::string& word, const std::vector<storage::NamedPlayer>& candidates,
                            std::string_view noun);

} // namespace mazerace::server::admin
