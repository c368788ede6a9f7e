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

    void skipFilming() { m_filming = false; }
    bool filming() const { return m_filming; }

    void noteSeating(const replay::Seating& seating) { m_replay.noteSeating(seating); }
    void noteHurry(Tick tick) { m_replay.noteHurry(tick); }
    void noteStep(const Inputs& inputs, const Events& events, const World& after);
    void noteEnd(replay::Ending ending) { m_replay.noteEnd(ending); }

    /// A floor's scenery waits for openFloor(), which needs the roster of those who race on it.
    void setScenery(std::vector<replay::Shot> scenery) { m_scenery = std::move(scenery); }
    bool needsOpening(const World& world) const { return m_filmer.needsOpening(world); }
    void openFloor(const World& world, const protocol::Roster& roster);

    /// At most once for each tick. It adds a frame when one is due, or if results will follow.
    void shoot(const World& world, const Vision& vision, bool resultsFollow);
    void addResults(const World& world, const protocol::Results& results);

    std::vector<replay::Shot> takeShots() { return std::exchange(m_shots, {}); }
    std::optional<Bytes> takeReplayChunk() { return m_replay.takeChunk(); }
    FloorRecord floorRecord(const World& world) const { return m_trails.record(world); }
    void prefetch() const { m_trails.prefetch(); }

private:
    void copyToReplay(std::size_t firstShot, const World& world);

    replay::Filmer m_filmer;
    replay::Recorder m_replay;
    FloorRecorder m_trails;
    std::vector<replay::Shot> m_scenery;
    std::vector<replay::Shot> m_shots;
    bool m_filming = true;
};

} // namespace mazerace::server
