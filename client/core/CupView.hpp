// A cup's table, and what it means for the player who was sent it.
#pragma once

#include "common/protocol/Community.hpp"

#include <algorithm>
#include <array>
#include <string_view>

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

/// As the programs' JSON has them, like the next.
constexpr std::array cupStageNames{"other",          "signing_up", "checking_in", "racing",
                                   "between_rounds", "ended",      "cancelled"};
constexpr std::array cupOutcomeNames{"pending", "advanced", "won", "finished", "dropped_out", "no_show"};

constexpr std::string_view nameOf(CupView::Stage stage) {
    return cupStageNames.at(static_cast<std::size_t>(stage));
}

constexpr std::string_view nameOf(CupView::Outcome outcome) {
    return cupOutcomeNames.at(static_cast<std::size_t>(outcome));
}

} // namespace mazerace::client
