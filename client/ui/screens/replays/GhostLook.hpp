// What a ghost is called and wears, in the picker and in the race alike.
#pragma once

#include "client/profile/Settings.hpp"
#include "common/base/PlayerNames.hpp"
#include "common/base/Text.hpp"
#include "common/protocol/Messages.hpp"

namespace mazerace::client {

/// As it was in its replay, but for a name or a livery that is the player's. Its new livery is none of the `roster`'s,
/// so no other ghost has to change, and it is the same whichever of them race.
inline protocol::Racer ghostLook(protocol::Racer who, std::span<const protocol::Racer> roster, const Settings& player) {
    if (NameSkeleton(who.name).looksLike(NameSkeleton(player.name))) {
        who.name = cleanText("Past " + who.name, protocol::maxNameCharacters);
    }
    for (int livery = 0; livery < maxSeats && who.livery == player.livery; ++livery) {
        who.livery = std::ranges::count(roster, livery, &protocol::Racer::livery) == 0 ? livery : who.livery;
    }
    return who;
}

} // namespace mazerace::client
