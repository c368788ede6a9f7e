#include "common/bots/RaceBrain.hpp"

#include "common/game/Systems.hpp"

#include <cstdlib>

namespace mazerace::bots {
namespace {

/// A spare coin is worth a point, so it is worth this many steps.
constexpr int bonusDetourSteps = 2;
constexpr int mostSpareCoins = 2;

/// About what a trip and the first coin of a fresh maze cost.
constexpr int teleportWorthSteps = 30;

constexpr int strayingSteps = 4;
constexpr Tick slowestReaction = 15; // To the start of a race.

const Thing* thingAt(const View& view, Thing::Kind kind, Tile tile) {
    const auto found = std::ranges::find_if(
        view.things, [&](const Thing& thing) { return thing.kind == kind && tileOf(thing.position) == tile; });
    return found != view.things.end() ? &*found : nullptr;
}

/// Whether the spikes would be up at any moment of walking straight across them.
bool wouldBeStunned(const View& view, const Thing& spikes) {
    const Tuning& tuning = view.tuning;
    const int distance = length(spikes.position - view.position);
    if (distance <= tuning.padRadius) {
        return false; // Already on them: the way out is on.
    }
    const auto raisedAfter = [&](int units) {
        return raisedAt({spikes.detail}, tuning, view.tick + units / tuning.speed);
    };
    const bool near = distance < tuning.padRadius + 3 * tuning.speed;
    return near &&
           (raisedAfter(distance - tuning.padRadius) || raisedAfter(distance + tuning.padRadius + 3 * tuning.speed));
}

Input steerTowards(const View& view, Vec target, int pacePercent) {
    const Vec offset = target - view.position;
    const int slack = view.tuning.speed;
    const Input keys =
        Input::keys(std::abs(offset.x) > slack ? offset.x : 0, std::abs(offset.y) > slack ? offset.y : 0);
    const Vec tilt = velocityOf(keys, Input::fullTilt * pacePercent / 100);
    return pacePercent == 100 ? keys : Input::clamped(tilt.x, tilt.y);
}

} // namespace

Input RaceBrain::decide(const View& view, const std::shared_ptr<const KnownMaze>& maze) {
    if (!view.stage.racingAt(view.tick + 1) || view.score().finishedAt ||
        travellingAt(view.walker, view.tuning, view.tick + 1)) {
        return {};
    }
    Scout& scout = scoutFor(view, maze);
    const bool learned = scout.observe(view);
    const std::pair place(view.maze, tileOf(view.position));
    const bool moved = std::exchange(m_lastPlace, place) != place;

    if (moved && m_route.tiles.size() > 1 && m_route.tiles.end()[-2] == place.second) {
        m_route.tiles.pop_back();
    }
    const bool underway = m_route.tiles.size() > 1 && m_route.tiles.back() == place.second;
    m_straying = m_straying && underway;
    if (!m_straying && (learned || (moved && !underway) || m_route.tiles.empty())) {
        m_route = plan(view, scout);
    }
    if (moved && !m_straying && scout.ways().linkCount(place.second) > 2) {
        dither(view, scout);
    }
    return view.tick < m_pausedUntil ? Input{} : follow(view);
}

Scout& RaceBrain::scoutFor(const View& view, const std::shared_ptr<const KnownMaze>& maze) {
    if (std::exchange(m_floor, view.stage.floor) != view.stage.floor) {
        m_scouts.clear();
        m_pausedUntil = view.tick + m_random.between(0, slowestReaction + m_habits.longestPause);
        m_route = {};
    }
    return m_scouts.try_emplace(view.maze, maze, view.tuning, m_habits.usesClues, m_random).first->second;
}

Route RaceBrain::plan(const View& view, Scout& scout) const {
    const Tile here = tileOf(view.position);
    const int spare = view.score().coins - view.stage.quota;
    if (spare < 0) {
        return planForCoins(view, scout);
    }
    if (spare < mostSpareCoins && scout.knowsCoins()) {
        Route bonus = scout.routeTo(here, [&](Tile tile) { return scout.hasCoin(tile); });
        if (!bonus.tiles.empty() && bonus.cost <= bonusDetourSteps * Scout::knownStepCost) {
            return bonus;
        }
    }
    return scout.routeTo(here, [&](Tile tile) { return scout.mayBeExit(tile); });
}

Route RaceBrain::planForCoins(const View& view, Scout& scout) const {
    const Tile here = tileOf(view.position);
    Route route = scout.routeTo(
        here, [&](Tile tile) { return scout.knowsCoins() ? scout.hasCoin(tile) : scout.mayHideCoin(tile); });

    const auto isTeleporter = [&](Tile tile) { return thingAt(view, Thing::Kind::Teleporter, tile) != nullptr; };
    if (route.tiles.empty()) {
        // This maze has no more coins, so the way on is a teleporter, seen or not.
        Route trip = scout.routeTo(here, isTeleporter);
        return trip.tiles.empty() ? scout.routeTo(here, [&](Tile tile) { return !scout.knows(tile); }) : trip;
    }
    const int worth = teleportWorthSteps * Scout::knownStepCost;
    const bool freshMazeNext = view.score().teleports < 2;
    if (m_habits.takesTeleporters && freshMazeNext && route.cost > worth) {
        Route trip = scout.routeTo(here, isTeleporter);
        if (!trip.tiles.empty() && trip.cost + worth < route.cost) {
            return trip;
        }
    }
    return route;
}

void RaceBrain::dither(const View& view, Scout& scout) {
    const Tile here = tileOf(view.position);
    if (m_random.percent(m_habits.pausePercent) && thingAt(view, Thing::Kind::Teleporter, here) == nullptr) {
        m_pausedUntil = view.tick + m_random.between(m_habits.longestPause / 3, m_habits.longestPause);
    }
    if (!m_random.percent(m_habits.strayPercent)) {
        return;
    }
    std::vector<Tile> walk{here};
    while (std::ssize(walk) <= strayingSteps) {
        std::vector<Tile> choices;
        for (const Tile step : sideSteps) {
            const Tile next = walk.back() + step;
            if (scout.ways().linked(walk.back(), step) && std::ranges::find(walk, next) == walk.end()) {
                choices.push_back(next);
            }
        }
        if (choices.empty()) {
            break;
        }
        walk.push_back(m_random.pick(choices));
    }
    m_route = {{walk.rbegin(), walk.rend()}};
    m_straying = true;
}

Input RaceBrain::follow(const View& view) const {
    const std::vector<Tile>& tiles = m_route.tiles;
    if (tiles.empty()) {
        return {};
    }
    const Tile next = tiles.size() > 1 ? tiles.end()[-2] : tiles.back();
    const Thing* ahead = thingAt(view, Thing::Kind::Spikes, next);
    if (m_habits.timesSpikes && ahead != nullptr && wouldBeStunned(view, *ahead)) {
        return {};
    }
    const bool hurries = ahead != nullptr || thingAt(view, Thing::Kind::Spikes, tiles.back()) != nullptr;
    return steerTowards(view, centreOf(next), hurries ? 100 : m_habits.pacePercent);
}

} // namespace mazerace::bots
