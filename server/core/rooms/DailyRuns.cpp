#include "server/core/rooms/DailyRuns.hpp"

#include "common/base/Dates.hpp"
#include "common/base/Text.hpp"
#include "common/sim/mode/Daily.hpp"
#include "server/core/rooms/RoomOptions.hpp"

namespace mazerace::server {

bool DailyRuns::prepare(const Member* player, RoomSettings& settings, Outbox& outbox, Time now) {
    constexpr Duration ghostPatience = 2s; // For storage, before a run starts without its ghost.
    if (player == nullptr || !player->peer) {
        m_askedFor.reset();
        return false;
    }
    if (dateOf(settings.unixTime()) != settings.dailyDate) {
        settings = forDaily(std::move(settings));
        m_askedFor.reset();
    }
    if (std::exchange(m_askedFor, player->peer) != player->peer) {
        settings.ghosts.clear();
        outbox.storageTasks.emplace_back(DailyQuestion{*player->peer, player->id.identity, settings.dailyDate});
        m_ghostDueBy = now + ghostPatience;
    }
    return now >= m_ghostDueBy;
}

void DailyRuns::take(PeerId peer, DailyAnswer answer, RoomSettings& settings, Outbox& outbox) {
    if (answer.times.date != settings.dailyDate) {
        return;
    }
    settings.ghosts.clear();
    if (answer.ghost) {
        std::string& name = answer.ghost->who.name;
        name = cleanText("Past " + name, protocol::maxNameCharacters);
        settings.ghosts.push_back(std::make_shared<const replay::Ghost>(std::move(*answer.ghost)));
    }
    m_ghostDueBy = {};
    answer.times.uncountedBecause = whyNoBests(settings);
    outbox.tell(peer, answer.times);
}

void keepOnlyDailyTimes(replay::MatchReport& report) {
    for (replay::ReportedPlayer& entrant : report.entrants) {
        Feat run{report.options.seed, Feat::Unit::Ticks};
        int floors = 0;
        for (const Feat& feat : std::exchange(entrant.feats, {})) {
            if (feat.unit == Feat::Unit::Ticks) {
                run.value += feat.value;
                ++floors;
            }
        }
        if (floors == dailyFloors) {
            entrant.feats.push_back(std::move(run));
        }
    }
}

} // namespace mazerace::server
