#include "client/core/LiveMatch.hpp"

#include <cmath>

namespace mazerace::client {
namespace {

constexpr double errorFadeSeconds = 0.08;
constexpr int largestFadedError = 2 * tileUnits; // Beyond this a glide would cross walls, so the racer jumps.
constexpr Duration longestSendGap = 100ms;       // Acknowledgements must flow even while the clock waits.
constexpr Duration shortestSendGap = 6ms;        // At any speed, this keeps under the server's limit on datagrams.
constexpr std::size_t mostHappenings = 64;
constexpr int lagWobbleTicks = 2; // An input that changed on every tick would cost bytes.

} // namespace

LiveMatch::LiveMatch(const Mode& mode, const protocol::Snapshot& first, Atlas atlas, Duration roundTrip, Time now,
                     int speed)
    : m_id(first.match),
      m_atlas(std::move(atlas)),
      m_predictor(mode, first.view, learnTiles(first)),
      m_inputClock(first.view.tick, roundTrip, now, speed),
      m_playbackClock(first.view.tick, now, speed),
      m_serverWaits(speed > 1),
      m_snapshotTick(first.view.tick),
      m_sentTick(first.view.tick),
      m_sentAt(now),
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
    m_snapshotTick = view.tick;
    m_heardTick = snapshot.report.heardTick;
    m_saver.onSnapshot(snapshot);
    m_inputClock.onReport(snapshot.report);
    m_playbackClock.onSnapshot(view.tick, now);
    m_interpolator.add(view);
    noticeRivals(view);
    noticeFight(view);

    const std::optional<Vec> error = m_predictor.reconcile(view, learnTiles(snapshot));
    if (error) {
        const Spot more = spotOf(*error);
        m_error = within(*error, {}, largestFadedError) ? Spot{m_error.x + more.x, m_error.y + more.y} : Spot{};
    }
    return error.has_value();
}

void LiveMatch::noticeRivals(const View& view) {
    const View& before = predicted();
    for (const auto& [seat, score] : view.scores) {
        const auto old = std::ranges::find(before.scores, seat, &SeatScore::seat);
        if (seat == view.seat || old == before.scores.end()) {
            continue;
        }
        if (score.teleports > old->score.teleports) {
            remember({Event::Kind::Teleported, seat});
        }
        if (score.coins >= view.stage.quota && old->score.coins < view.stage.quota &&
            view.stage.floor == before.stage.floor) {
            remember({Event::Kind::QuotaMet, seat});
        }
        if (score.finishedAt && !old->score.finishedAt) {
            remember({Event::Kind::Finished, seat});
        }
    }
}

/// What is shared cannot be predicted, so in a fight these are news.
void LiveMatch::noticeFight(const View& view) {
    const View& before = predicted();
    if ((view.fighter || view.rover) && view.stage.floor == before.stage.floor) {
        if (view.fighter && view.score().coins > before.score().coins) {
            remember({Event::Kind::CoinTaken, view.seat});
        }
        if (view.walker.stunnedAt > before.walker.stunnedAt) {
            remember({Event::Kind::Stunned, view.seat});
        }
    }
}

void LiveMatch::remember(const Event& event) {
    m_happenings.push_back({event, predicted().position});
    if (m_happenings.size() > mostHappenings) {
        m_happenings.pop_front();
    }
}

void LiveMatch::predictTick(Input input) {
    const Tick tick = predicted().tick + 1;
    Hands& hands = input.hands;
    // The screen waits at the last snapshot when the next is late.
    const std::uint8_t lag =
        hands.lag != 0
            ? hands.lag
            : Hands::lagOf(tick - std::min(static_cast<Tick>(std::lround(m_playbackClock.reading())), m_snapshotTick));
    if (predicted().rover) {
        m_steadyLag = std::abs(lag - m_steadyLag) > lagWobbleTicks || m_steadyLag == 0 ? lag : m_steadyLag;
        hands = {.lag = m_steadyLag};
    } else if (!predicted().fighter) {
        hands = {};
    } else if (hands.fire) {
        hands.lag = lag;
    }
    m_saver.onInput(tick, input);
    for (const Event& event : m_predictor.step(input)) {
        if (event.kind == Event::Kind::Fired) {
            m_shots.fire(predicted(), m_maze->mask(), event.amount, m_interpolator.frayAt(tick - hands.lag));
        } else if (cueKindOf(event.kind)) {
            remember(event);
        }
    }
}

std::optional<protocol::InputBatch> LiveMatch::advance(Time now, const net::LinkStats& link, const Pilot& pilot) {
    m_inputClock.advance(now, m_snapshotTick, link.lossOut);
    m_playbackClock.advance(now, m_snapshotTick, link.lossIn);
    const auto kept =
        static_cast<float>(std::exp(-toSeconds(now - std::exchange(m_advancedAt, now)) / errorFadeSeconds));
    m_error = {m_error.x * kept, m_error.y * kept};

    // Effects follow the first prediction of a tick and never its replays, so each plays once, and at once.
    while (predicted().tick < m_inputClock.reading()) {
        const std::optional<Input> input = pilot(predicted(), m_maze);
        if (!input) {
            break;
        }
        predictTick(*input);
    }

    const Tick tick = predicted().tick;
    const bool due = tick - m_sentTick >= inputSendTicks || now - m_sentAt >= longestSendGap;
    if (!due || (m_serverWaits && now - m_sentAt < shortestSendGap)) {
        return std::nullopt;
    }
    const Tick firstNew = std::exchange(m_sentTick, tick) + 1;
    m_sentAt = now;
    if (!m_serverWaits && m_saver.spares(tick + 1 - firstNew, m_heardTick)) {
        return std::nullopt;
    }
    if (tick >= firstNew) {
        m_inputClock.onSent(firstNew, tick);
    }
    return protocol::InputBatch{m_id, m_snapshotTick, tick, m_predictor.inputsAfter(m_heardTick)};
}

Scene LiveMatch::scene(const Racers& racers) const {
    const View& view = predicted();
    const double tick = m_inputClock.reading();
    Scene scene = buildScene(view, racerBetween(m_predictor.positionBefore(), view.position, 1, tick - (view.tick - 1)),
                             tick, racers);
    dress(scene.self, view.seat, racers);
    if (m_predictor.inTransit() && !scene.travel) {
        scene.travel = 1;
    }
    scene.maze = m_maze;
    scene.self.feet = {scene.self.feet.x + m_error.x, scene.self.feet.y + m_error.y};
    scene.rivals = m_interpolator.rivalsAt(m_playbackClock.reading());
    scene.traits = &mode().traits();

    // A bolt is drawn where it is now, since that is where the predicted racer has to dodge it.
    scene.fray = m_interpolator.frayAt(m_playbackClock.reading());
    scene.fray.bolts.clear();
    for (const Thing& thing : view.things) {
        if (thing.kind == Thing::Kind::Bolt) {
            scene.fray.bolts.push_back(boltOf(thing, std::max(tick - view.tick, -1.0)));
        }
    }
    m_shots.addTo(scene.fray, tick);
    aimByShots(scene.self, view.seat, scene.fray.shots);
    for (SceneRacer& rival : scene.rivals) {
        aimByShots(rival, rival.livery, scene.fray.shots);
        dress(rival, rival.livery, racers);
    }
    applyFright(scene.fray, view.stage, tick, m_playbackClock.reading());
    markOwnGhosts(scene.fray, view.seat);
    gatherRoundSelf(scene);
    return scene;
}

std::vector<Cue> LiveMatch::takeCues(const Racers& racers) {
    std::vector<Cue> cues;
    for (const auto& [event, where] : std::exchange(m_happenings, {})) {
        cues.push_back({cueKindOf(event.kind).value(), event.seat == predicted().seat, racerAt(event.seat, racers).name,
                        spotOf(where)});
    }
    return cues;
}

} // namespace mazerace::client
