// What the audience's tables say, in the window and in a browser.
#pragma once

#include "client/core/ClientFrame.hpp"
#include "client/look/ModeLook.hpp"

namespace mazerace::client {

struct StandingsRow {
    std::optional<Seat> seat; ///< Empty for one who cannot be followed.
    int livery = 0;
    int place = 1;
    std::string name;
    float opacity = 1;
    std::array<Label, 3> cells;
    const ShownRacer* racer = nullptr; ///< While the floor is on.
    int coins = 0;
};

/// While a floor is on: how far each racer has to go.
std::vector<StandingsRow> liveRows(const std::vector<ShownRacer>& racers, const SpectatorScene& spectatorScene);
/// Once it is over: what each has won.
std::vector<StandingsRow> resultRows(const ResultsView& results, const SpectatorScene& spectatorScene);
std::array<std::string, 3> standingsHeadings(const SpectatorScene& spectatorScene, bool floorOver);

/// For whoever may not see the floor that is running.
std::vector<StandingsRow> scoreboardRows(const protocol::Scoreboard& board, const ModeTraits& traits);
std::string clockText(const protocol::Scoreboard& board);

} // namespace mazerace::client
