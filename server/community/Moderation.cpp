#include "server/community/Moderation.hpp"

#include "common/base/Dates.hpp"

#include <algorithm>

namespace mazerace::community {

const Ban* findBan(const std::vector<Ban>& bans, const Ban::Target& target, std::int64_t now) {
    const auto found = std::ranges::find(bans, target, &Ban::target);
    return found != bans.end() && found->holdsAt(now) ? &*found : nullptr;
}

std::string termsOf(const Ban& ban) {
    constexpr int restOfMinute = 59; // So that it is over at the time that is shown.
    return (ban.until ? " until " + momentOf(*ban.until + restOfMinute) : " for good") +
           (ban.reason.empty() ? "" : ": " + ban.reason);
}

} // namespace mazerace::community
