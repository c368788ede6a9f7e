#include "server/core/MatchRecording.hpp"

namespace mazerace::server {

MatchRecording::MatchRecording(const replay::Save& save) : m_replay(save.recording) {
    m_filmer.note(save.unfilmed);
    m_trails.resume({.floor = save.world.stage.floor, .trails = save.trails});
}

void MatchRecording::saveTo(replay::Save& save, const World& world) const {
    save.trails = m_trails.record(world).trails;
    save.recording = m_replay.bookmark();
    save.unfilmed = m_filmer.unfilmed();
}

void MatchRecording::noteStep(const Inputs& inputs, const Events& events, const World& after) {
    if (m_filming) {
        m_filmer.note(events);
        m_trails.update(after, events);
        m_replay.noteStep(inputs, after);
    }
}

void MatchRecording::openFloor(const World& world, const protocol::Roster& roster) {
    const std::size_t before = m_shots.size();
    m_filmer.open(world, std::exchange(m_scenery, {}), roster, m_shots);
    copyToReplay(before, world);
}

void MatchRecording::shoot(const World& world, const Vision& vision, bool resultsFollow) {
    const std::size_t before = m_shots.size();
    m_filmer.shoot(world, vision, resultsFollow, m_shots);
    copyToReplay(before, world);
}

void MatchRecording::addResults(const World& world, const protocol::Results& results) {
    using Kind = replay::Shot::Kind;
    m_shots.push_back(
        {results.matchOver ? Kind::MatchResults : Kind::FloorResults, world.tick, protocol::encodeTake(results)});
    m_replay.noteShot(m_shots.back(), world);
}

void MatchRecording::copyToReplay(std::size_t firstShot, const World& world) {
    for (const replay::Shot& shot : std::span(m_shots).subspan(firstShot)) {
        m_replay.noteShot(shot, world);
    }
}

} // namespace mazerace::server
