#include "client/core/watch/ReplayPlayer.hpp"

#include "client/core/scene/ResultsBuilder.hpp"
#include "client/core/scene/SceneBuilder.hpp"
#include "common/replay/Verify.hpp"

#include <cmath>

namespace mazerace::client {
namespace {

Playback::Outline outlineOf(const replay::Replay& replay) {
    Playback::Outline outline{.lastTick = replay.lastTick(), .cutShort = !replay.ending()};
    for (const replay::Replay::Floor& floor : replay.floors()) {
        outline.floors.push_back(
            {floor.stage.floor, floor.firstTick, floor.stage.startsAt, std::min(floor.stage.endsAt, floor.lastTick)});
        for (const Event& mark : floor.milestones) {
            const protocol::Racer who = racerAt(mark.seat, replay.roster().racers);
            outline.marks.push_back({mark.tick, who.name, who.livery, mark.kind});
        }
    }
    return outline;
}

std::shared_ptr<const replay::Replay> withEvents(std::shared_ptr<const replay::Replay> recorded) {
    if (recorded->hasEvents()) {
        return recorded;
    }
    const auto copy = std::make_shared<replay::Replay>(*recorded);
    replay::recoverEvents(*copy);
    return copy;
}

} // namespace

ReplayPlayer::ReplayPlayer(std::shared_ptr<const replay::Replay> replay)
    : m_replay(withEvents(std::move(replay))),
      m_playback{std::make_shared<const Playback::Outline>(outlineOf(*m_replay))} {}

void ReplayPlayer::moveTo(double tick, bool jump) {
    m_playback.tick = std::clamp<double>(tick, 0, m_replay->lastTick());
    m_playback.paused = m_playback.paused || m_playback.tick >= m_replay->lastTick();
    m_cut += jump ? 1 : 0;
}

void ReplayPlayer::advance(Duration elapsed) {
    if (!m_playback.paused) {
        moveTo(m_playback.tick + toTicks(elapsed) * m_playback.speed, false);
    }
}

void ReplayPlayer::setPaused(bool paused) {
    if (!paused && m_playback.tick >= m_replay->lastTick()) {
        seek(0);
    }
    m_playback.paused = paused;
}

void ReplayPlayer::seek(double tick) {
    moveTo(tick, true);
}

void ReplayPlayer::step(Tick ticks) {
    m_playback.paused = true;
    // So small a step leaves what is on the screen nearly right, and a cut would flash.
    moveTo(std::floor(m_playback.tick) + ticks, std::abs(ticks) > protocol::frameTicks);
}

ClientFrame ReplayPlayer::takeFrame() {
    if (const std::size_t floor = m_replay->floorAt(static_cast<Tick>(m_playback.tick));
        std::exchange(m_floor, floor) != floor) {
        m_streamPlayer.reset();
        m_timeline = std::make_unique<replay::FloorTimeline>(m_replay->timeline(floor));
        m_streamPlayer.emplace(*m_timeline);
        ++m_cut;
    }
    ClientFrame frame{.status = ConnectionStatus::Watching, .playback = m_playback};
    m_streamPlayer->describe(frame, m_playback.tick, m_cut);
    if (const std::optional<MapChoice>& map = m_replay->setup().options.map) {
        frame.spectatorScene->map = map->name;
    }
    if (const auto& results = m_replay->results();
        results && results->matchOver && m_playback.tick >= m_replay->lastTick()) {
        frame.matchResults = buildResults(*results);
    }
    return frame;
}

} // namespace mazerace::client
