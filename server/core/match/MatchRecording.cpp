#include "server/core/match/MatchRecording.hpp"

namespace mazerace::server {

MatchRecording::MatchRecording(const replay::Save& save) : m_replay(save.recording) {
    m_streamWriter.note(save.pendingEvents);
    m_trails.resume({.floor = save.world.stage.floor, .trails = save.trails});
}

void MatchRecording::saveTo(replay::Save& save, const World& world) const {
    save.trails = m_trails.record(world).trails;
    save.recording = m_replay.bookmark();
    save.pendingEvents = m_streamWriter.pendingEvents();
}

void MatchRecording::noteStep(const Inputs& inputs, const Events& events, const World& after) {
    if (m_streaming) {
        m_streamWriter.note(events);
        m_trails.update(after, events);
        m_replay.noteStep(inputs, after);
    }
}

void MatchRecording::openFloor(const World& world, const protocol::Roster& roster) {
    const std::size_t before = m_entries.size();
    m_streamWriter.open(world, std::exchange(m_scenery, {}), roster, m_entries);
    copyToReplay(before, world);
}

void MatchRecording::writeFrame(const World& world, const Visibility& vision, bool resultsFollow) {
    const std::size_t before = m_entries.size();
    m_streamWriter.writeFrame(world, vision, resultsFollow, m_entries);
    copyToReplay(before, world);
}

void MatchRecording::addResults(const World& world, const protocol::Results& results) {
    using Kind = replay::EncodedEntry::Kind;
    m_entries.push_back({results.matchOver ? Kind::MatchResults : Kind::FloorResults, world.tick,
                         protocol::encodeStreamEntry(results)});
    m_replay.noteShot(m_entries.back(), world);
}

void MatchRecording::copyToReplay(std::size_t firstShot, const World& world) {
    for (const replay::EncodedEntry& entry : std::span(m_entries).subspan(firstShot)) {
        m_replay.noteShot(entry, world);
    }
}

} // namespace mazerace::server
