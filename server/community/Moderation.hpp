// What a server knows for its moderators, as plain data that the core makes or obeys and storage keeps.
#pragma once

#include "common/base/Address.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace mazerace::community {

/// Or a mute, whose target is always an identity. Times are Unix times, here and below.
struct Ban {
    using Target = std::variant<std::string, IpAddress>; ///< An identity's fingerprint, or the networkOf() an address.

    Target target;
    std::string name; ///< Who it was, for the host's memory.
    std::string reason;
    std::int64_t since = 0;
    std::optional<std::int64_t> until; ///< Empty is for good.

    bool holdsAt(std::int64_t now) const { return !until || now < *until; }
};

/// Null unless it still holds.
const Ban* findBan(const std::vector<Ban>& bans, const Ban::Target& target, std::int64_t now);
/// What follows "you are banned": " until 2026-03-14 09:27 UTC: spam".
std::string termsOf(const Ban& ban);

struct Sanctions {
    std::vector<Ban> bans;
    std::vector<Ban> mutes;
};

/// Something that was done to a player, or reported of one.
struct Act {
    std::int64_t at = 0;
    std::string kind;       ///< The command's name, or "vote".
    std::string byIdentity; ///< Empty for the host. For a vote, all the voters', with spaces between.
    std::string byName;     ///< Empty for the host. For a vote, the room's.
    std::string target;     ///< An identity, or empty.
    std::string name;
    std::string reason;
    std::optional<std::int64_t> until;
};

/// A player was connected under this name, from this address.
struct Visit {
    std::int64_t at = 0;
    std::string identity;
    std::string name;
    IpAddress address{};
};

struct Remark {
    std::int64_t at = 0;
    std::string identity;
    std::string name;
    std::string room; ///< A private room's is not its code.
    std::string text;
};

using Note = std::variant<Act, Visit, Remark>;

} // namespace mazerace::community
