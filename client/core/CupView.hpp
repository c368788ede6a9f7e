// A cup's table, and what it means for the player who was sent it.
#pragma once

#include "common/protocol/Community.hpp"

#include <algorithm>

namespace mazerace::client {

struct CupView : protocol::CupTable {
    std::optional<float> secondsToGo; ///< The table's own count, brought up to now.

    bool over() const { return stage == Stage::Ended || stage == Stage::Cancelled; }

    /// Null for one who has not signed up.
    const Row* own() const {
        const auto found = std::ranges::find(rows, true, &Row::you);
        return found != rows.end() ? &*found : nullptr;
    }

    /// A heat's or the final's. They become ordinary rooms when the cup is over.
    bool holdsRoom(const std::string& room) const {
        return !over() && !room.empty() && std::ranges::count(rows, room, &Row::room) > 0;
    }

    /// Empty unless a seat there is waiting for the player.
    std::string roomToRace() const { return stage == Stage::CheckingIn && inThisRound() ? own()->room : ""; }

    /// The final's, for those who are not in it. Those who are come first in the table.
    std::string roomToWatch() const {
        return isFinal && !over() && !rows.empty() && !inThisRound() ? rows.front().room : "";
    }

private:
    bool inThisRound() const { return own() != nullptr && own()->round == round; }
};

} // namespace mazerace::client
