// What is recorded of a match as it runs: the spectator stream, the replay, and everyone's route.
#pragma once

#include "common/replay/Save.hpp"

namespace mazerace::server {

class MatchRecording {
public:
    explicit MatchRecording(const replay::Setup& setup) : m_replay(setup) {}
    explicit MatchRecording(const replay::Save& save);

    void allowSaves() { m_replay.keepEntries(); }
    void saveTo(replay::Save& save, const World& world) const;

    void skipStreaming() { m_streaming = false; }
    bool streaming() const { return m_streaming; }

    void noteSeating(const replay::Seating& seating) { m_replay.noteSeating(seating); }
    void noteHurry(Tick tick) { m_replay.noteHurry(tick); }
    void noteStep(const Inputs& inputs, const Events& events, const World& after);
    void noteEnd(replay::Ending ending) { m_replay.noteEnd(ending); }

    /// A floor's scenery waits for openFloor(), which needs the roster of those who race on it.
    void setScenery(std::vector<replay::EncodedEntry> scenery) { m_scenery = std::move(scenery); }
    bool needsOpening(const World& world) const { return m_streamWriter.needsOpening(world); }
    void openFloor(const World& world, const protocol::Roster& roster);

    /// At most once for each tick. It adds a frame when one is due, or if results will follow.
    void writeFrame(const World& world, const Visibility& vision, bool resultsFollow);
    void addResults(const World& world, const protocol::Results& results);

    std::vector<replay::EncodedEntry> takeStreamEntries() { return std::exchange(m_entries, {}); }
    std::optional<Bytes> takeReplayChunk() { return m_replay.takeChunk(); }
    FloorRecord floorRecord(const World& world) const { return m_trails.record(world); }
    void prefetch() const {
        m_trails.prefetch();
        m_streamWriter.prefetch();
    }

private:
    void copyToReplay(std::size_t firstShot, const World& world);

    replay::StreamWriter m_streamWriter;
    replay::Recorder m_replay;
    FloorRecorder m_trails;
    std::vector<replay::EncodedEntry> m_scenery;
    std::vector<replay::EncodedEntry> m_entries;
    bool m_streaming = true;
};

} // namespace mazerace::server
