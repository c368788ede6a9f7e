#include "server/core/match/SoloSaves.hpp"

namespace mazerace::server {

bool savesRuns(const RoomSettings& settings) {
    return settings.keepRun && settings.mode().traits().saves && settings.ghosts.empty();
}

void saveRun(const Match& match, replay::RunUpdate::Kind kind, const RoomSettings& settings) {
    const World& world = match.world();
    const bool begun = world.stage.floor > 1 || world.tick > world.stage.startsAt;

    const bool lost = !match.floorRunning() && std::ranges::none_of(world.scores, [](const auto& row) {
        return row.component.finishedAt.has_value();
    });
    if (lost) {
        settings.keepRun({replay::RunUpdate::Kind::Lost});
    } else if (begun && world.walkers.size() == world.scores.size()) {
        const replay::Save save = match.save();
        settings.keepRun({kind, &save});
    }
}

void endRun(replay::MatchReport& report, const RoomSettings& settings) {
    if (report.ending != replay::Ending::Finished) {
        report.unratedBecause = "it was put aside";
        return;
    }
    const auto wonByPlayer = [](const replay::ReportedPlayer& entrant) {
        return !entrant.bot && entrant.standing.finishTicks;
    };
    using Kind = replay::RunUpdate::Kind;
    settings.keepRun({std::ranges::any_of(report.entrants, wonByPlayer) ? Kind::Won : Kind::Lost});
}

} // namespace mazerace::server
