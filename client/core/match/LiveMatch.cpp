#include "client/core/match/LiveMatch.hpp"

#include "common/protocol/Crowd.hpp"

#include <cmath>

namespace mazerace::client {
namespace {

constexpr double errorFadeSeconds = 0.08;
constexpr int largestFadedError = 2 * tileUnits; // Beyond this a glide would cross walls, so the racer jumps.

} // namespace

LiveMatch::LiveMatch(const Mode& mode, const protocol::Snapshot& first, KnownFloor atlas, Duration roundTrip, Time now,
                     int speed)
    : m_atlas(std::move(atlas)),
      m_predictor(mode, first.view, learnTiles(first)),
      m_sender(first, roundTrip, now, speed),
      m_playbackClock(first.view.tick, now, speed),
      m_advancedAt(now) {
    m_interpolator.add(first.view);
}

const KnownMaze& LiveMatch::learnTiles(const protocol::Snapshot& snapshot) {
    m_maze = m_atlas.enter(snapshot.view);
    for (const RevealedTile& tile : snapshot.tiles) {
        m_maze->reveal(tile);
    }
    return *m_maze;
}

bool LiveMatch::apply(const protocol::Snapshot& snapshot, Time now) {
    const View& view = snapshot.view;
    m_sender.onSnapshot(snapshot);
    m_playbackClock.onSnapshot(view.tick, now);
    m_playbackClock.onRivalsInSight(protocol::rivalsIn(view));
    m_interpolator.add(view);
    for (const Event& event : snapshot.events) {
        m_events.received(event, view);
    }

    const std::optional<Vec> error = m_predictor.reconcile(view, learnTiles(snapshot), snapshot.events);
    if (error) {
        const Spot more = spotOf(*error);
        m_error = within(*error, {}, largestFadedError) ? Spot{m_error.x + more.x, m_error.y + more.y} : Spot{};
    }
    return error && view.stage.racingAt(predicted().tick); // Nobody can foresee that a floor will end early.
}

void LiveMatch::predictTick(Input input) {
    const Tick tick = predicted().tick + 1;
    // The screen waits at the last snapshot when the next is late.
    const Tick shown = std::min(static_cast<Tick>(std::lround(m_playbackClock.reading())), snapshotTick());
    const std::uint8_t lag = input.hands.lag != 0 ? input.hands.lag : Hands::lagOf(tick - shown);
    input.hands = m_lastHands = mode().handsToSend(input.hands, lag, m_lastHands);
    m_sender.onInput(tick, input);
    for (const Event& event : m_predictor.step(input)) {
        m_events.predicted(event, predicted());
    }
}

std::optional<protocol::InputBatch> LiveMatch::advance(Time now, const net::LinkStats& link,
                                                       const InputSource& inputSource) {
    m_sender.advance(now, link.lossOut);
    m_playbackClock.advance(now, snapshotTick(), link.lossIn);
    const auto kept =
        static_cast<float>(std::exp(-toSeconds(now - std::exchange(m_advancedAt, now)) / errorFadeSeconds));
    m_error = {m_error.x * kept, m_error.y * kept};

    // Effects follow the first prediction of a tick and never its replays, so each plays once, and at once.
    while (predicted().tick < inputClock().reading()) {
        const std::optional<Input> input = inputSource(predicted(), m_maze);
        if (!input) {
            break;
        }
        predictTick(*input);
    }
    return m_sender.takeBatch(now, m_predictor.unconfirmed());
}

Scene LiveMatch::scene(const Racers& racers) const {
    const View& view = predicted();
    const double tick = inputClock().reading();
    Scene scene =
        buildScene(mode().traits(), view,
                   racerBetween(m_predictor.positionBefore(), view.position, 1, tick - (view.tick - 1)), tick, racers);
    dress(scene.self, view.seat, racers);
    if (m_predictor.inTransit() && !scene.travel) {
        scene.travel = 1;
    }
    scene.maze = m_maze;
    scene.self.feet = {scene.self.feet.x + m_error.x, scene.self.feet.y + m_error.y};
    for (const SceneThing& shown : m_interpolator.thingsAt(m_playbackClock.reading())) {
        if (const Thing& thing = shown.thing; thing.id < maxSeats) {
            scene.rivals.push_back({.feet = shown.centre,
                                    .velocity = shown.velocity,
                                    .stunned = (thing.detail & 1) != 0,
                                    .seat = thing.id,
                                    .detail = thing.detail,
                                    .flying = thing.kind != kind::rival});
            dress(scene.rivals.back(), thing.id, racers);
        } else {
            scene.things.push_back(shown);
        }
    }
    for (const Thing& thing : view.things) {
        if (!typeOf(thing.kind).moves || typeOf(thing.kind).predictedAs != nullptr) {
            scene.things.push_back(
                {thing, view.tick, static_cast<float>(std::max(tick - view.tick, -1.0)), spotOf(thing.position)});
        }
    }
    std::ranges::sort(scene.things, {}, &SceneThing::id);
    gatherRoundSelf(scene);
    return scene;
}

} // namespace mazerace::client
