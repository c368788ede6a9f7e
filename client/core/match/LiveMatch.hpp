// The match that this client is racing in: snapshots go in, inputs come out, and in between it predicts.
#pragma once

#include "client/core/match/EventQueue.hpp"
#include "client/core/match/InputSender.hpp"
#include "client/core/match/Interpolator.hpp"
#include "client/core/match/Predictor.hpp"
#include "client/core/scene/SceneBuilder.hpp"
#include "common/net/Transport.hpp"

#include <functional>

namespace mazerace::client {

/// Chooses the input for the tick after the view's: a person's keys, or a bot's brain. One that gives no
/// `lag` is taken to have gone by the screen. One that gives nothing is asked again in the next frame, which only a
/// server that is sped up will wait for.
using InputSource = std::function<std::optional<Input>(const View&, const std::shared_ptr<const KnownMaze>&)>;

class LiveMatch {
public:
    /// The atlas is what an earlier connection to the same match knew, or empty.
    LiveMatch(const Mode& mode, const protocol::Snapshot& first, KnownFloor atlas, Duration roundTrip, Time now,
              int speed);

    /// True if it moved the predicted position, on a floor that is still running.
    bool apply(const protocol::Snapshot& snapshot, Time now);

    /// Predicts up to the input clock, asking the source for each tick. Returns the inputs to send, when they are due.
    std::optional<protocol::InputBatch> advance(Time now, const net::LinkStats& link, const InputSource& inputSource);

    protocol::MatchId id() const { return m_sender.match(); }
    Tick snapshotTick() const { return m_sender.snapshotTick(); }
    const Mode& mode() const { return m_predictor.mode(); }
    const View& predicted() const { return m_predictor.view(); }
    const View& confirmed() const { return m_predictor.confirmed(); } ///< The newest snapshot's.
    const KnownFloor& atlas() const { return m_atlas; }
    std::shared_ptr<const KnownMaze> maze() const { return m_maze; } ///< The one that the racer is in.
    const InputClock& inputClock() const { return m_sender.clock(); }
    const PlaybackClock& playbackClock() const { return m_playbackClock; }

    /// The racers are by seat, and may be too few.
    Scene scene(const Racers& racers) const;
    std::vector<SceneEvent> takeEvents(const Racers& racers) {
        return m_events.take(m_playbackClock.reading(), racers);
    }

private:
    const KnownMaze& learnTiles(const protocol::Snapshot& snapshot);

    void predictTick(Input input);

    KnownFloor m_atlas;
    std::shared_ptr<KnownMaze> m_maze;
    Predictor m_predictor;
    Interpolator m_interpolator;
    InputSender m_sender;
    PlaybackClock m_playbackClock;
    EventQueue m_events;

    Hands m_lastHands;
    Time m_advancedAt;
    Spot m_error; ///< What is left of past corrections, which is drawn but not simulated.
};

} // namespace mazerace::client
