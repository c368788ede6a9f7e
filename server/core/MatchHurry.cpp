// The part of a Match that cuts a chase or an intermission short, when nobody is left to wait for.
#include "server/core/Match.hpp"

namespace mazerace::server {

void Match::goOn(Seat seat, const protocol::GoOn& request) {
    if (request == protocol::GoOn{id(), m_world.stage.floor} && !floorRunning()) {
        racer(seat).askedToGoOn = true;
    }
}

protocol::GoingOn Match::goingOn() const {
    protocol::GoingOn going{id(), m_world.stage.floor};
    for (Seat seat = 0; const Racer& each : m_seats) {
        // An idle player is not waited for, but may still ask.
        if (each.remote && !each.entrant.bot && !sitsOut(seat) && (each.askedToGoOn || !m_world.scores.at(seat).away)) {
            ++going.people;
            if (each.askedToGoOn) {
                going.ready.push_back(seat);
            }
        }
        ++seat;
    }
    return going;
}

std::optional<protocol::GoingOn> Match::takeGoingOn() {
    if (floorRunning() || m_toldGoingOn == goingOn()) {
        return std::nullopt;
    }
    m_toldGoingOn = goingOn();
    return m_toldGoingOn;
}

bool Match::onlyGhostsChase() const {
    bool finish = false;
    bool ghosts = false;
    for (const auto& [seat, score] : m_world.scores) {
        const Racer& each = m_seats.at(static_cast<std::size_t>(seat));
        const bool racing = !score.isDone() && !score.away && !each.gone;
        if (racing && !each.ghost) {
            return false;
        }
        finish = finish || score.finishedAt;
        ghosts = ghosts || racing;
    }
    return finish && ghosts;
}

void Match::hurryIfNobodyIsAwaited() {
    const auto allReady = [](const protocol::GoingOn& going) {
        return going.people > 0 && std::ssize(going.ready) == going.people;
    };
    if (floorRunning() ? !onlyGhostsChase() : !allReady(goingOn())) {
        return;
    }
    const Stage before = m_world.stage;
    m_mode->hurry(m_world);
    if (m_world.stage != before) {
        m_replay.noteHurry(m_world.tick);
        m_nextStaging.reset(); // It was for a floor that began at another tick.
    }
}

} // namespace mazerace::server
