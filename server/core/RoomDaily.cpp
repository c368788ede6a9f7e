// The part of a Room that is for the daily maze: its date, its player's ghost, restarting, and what a run is worth.
#include "common/base/Dates.hpp"
#include "common/base/Text.hpp"
#include "common/sim/Daily.hpp"
#include "server/core/Room.hpp"

namespace mazerace::server {

/// True once a run could start. The date moves only between runs, so a run belongs to the day on which it began.
bool Room::prepareDaily(Time now) {
    if (!idle() || empty() || !m_lineup.begin()->peer) {
        m_dailyAskedFor.reset();
        return false;
    }
    if (dateOf(m_settings.unixTime()) != m_settings.dailyDate) {
        m_settings = forDaily(std::move(m_settings));
        m_dailyAskedFor.reset();
        m_stateChanged = true;
    }
    if (const Member& player = *m_lineup.begin(); std::exchange(m_dailyAskedFor, player.peer) != player.peer) {
        m_settings.ghosts.clear();
        m_outbox.errands.emplace_back(DailyQuestion{*player.peer, player.id.identity, m_settings.dailyDate});
        m_ghostDueBy = now + ghostPatience;
    }
    return now >= m_ghostDueBy;
}

void Room::takeDaily(PeerId peer, DailyAnswer answer) {
    if (answer.times.date != m_settings.dailyDate) {
        return;
    }
    m_settings.ghosts.clear();
    if (answer.ghost) {
        std::string& name = answer.ghost->who.name;
        name = cleanText("Past " + name, protocol::maxNameCharacters);
        m_settings.ghosts.push_back(std::make_shared<const replay::Ghost>(std::move(*answer.ghost)));
    }
    m_ghostDueBy = {};
    answer.times.uncountedBecause = whyNoBests(m_settings);
    m_outbox.tell(peer, answer.times);
}

void Room::restartDaily(PeerId peer) {
    // One that is decided is played out, and announces its own results.
    if (m_match && !m_match->decided()) {
        m_outbox.tell(peer, m_match->results(true));
    }
    interrupt(replay::Ending::Abandoned);
    setReady(peer, true);
}

/// Mazes that can be learned set no ordinary record. The times of the floors become one, if all were finished.
void Room::keepOnlyDailyTimes(replay::MatchReport& report) {
    for (replay::Entrant& entrant : report.entrants) {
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
