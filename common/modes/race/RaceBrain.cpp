#include "common/modes/race/RaceBrain.hpp"

#include "common/features/items/Items.hpp"
#include "common/features/pickups/Pickups.hpp"
#include "common/modes/race/BotItemUse.hpp"
#include "common/sim/Walking.hpp"

#include <algorithm>

namespace mazerace::bots {
namespace {

constexpr int shortestStray = 4; // Steps.
constexpr int longestStray = 9;
constexpr Tick slowestReaction = 15; // To the start of a race.
constexpr Tick puzzledTicks = 30;    // Before it tries again to think of something to do.

bool isNear(const View& view, ThingKind kind, int distance) {
    return std::ranges::any_of(view.things, [&](const Thing& thing) {
        return thing.kind == kind && within(thing.position, view.position, distance);
    });
}

/// Whether this step is onto spikes that would be up at some moment of walking across them.
bool walksIntoSpikes(const View& view, Input input) {
    const Tuning& tuning = view.tuning;
    const Tick crossing = 2 * tuning.padRadius / tuning.speed + 4;
    return std::ranges::any_of(view.things, [&](const Thing& thing) {
        // Two steps' room, since a wall may turn the step aside.
        const int distance = tuning.padRadius + 2 * tuning.speed;
        if (thing.kind != kind::spikes || !within(thing.position, view.position, distance) ||
            within(thing.position, view.position, tuning.padRadius)) {
            return false;
        }
        const Vec offset = thing.position - view.position;
        const Spikes spikes{thing.detail};
        return offset.x * input.x + offset.y * input.y > 0 &&
               (raisedAt(spikes, tuning, view.tick + 1) || raisedAt(spikes, tuning, view.tick + crossing));
    });
}

} // namespace

Input RaceBrain::decide(const View& view, const std::shared_ptr<const KnownMaze>& maze) {
    const Tick next = view.tick + 1;
    m_character = m_character ? m_character : characterOf(view);
    if (items::isWisp(view.score(), view.stage, next)) {
        return flyAsWisp(view);
    }
    if (!view.stage.racingAt(next) || view.score().finishedAt || travellingAt(view.walker, view.tuning, next) ||
        stunnedAt(view.walker, view.tuning, next)) {
        return {};
    }
    MazeMemory& memory = memoryOf(view, maze);
    if (shouldThinkAgain(view, memory)) {
        think(view, memory);
    }
    dither(view, memory.router.ways());
    Input input = view.tick < m_pausedUntil ? Input{} : walk(view, memory);
    if (m_profile.usesItems && wantsToUseItem(view, input, static_cast<int>(m_follower.route().size()))) {
        input.hands.order = {verb::use};
    }
    return input;
}

MazeMemory& RaceBrain::memoryOf(const View& view, const std::shared_ptr<const KnownMaze>& maze) {
    if (std::exchange(m_floor, view.stage.floor) != view.stage.floor) {
        m_memories.clear();
        m_pausedUntil = view.tick + m_random.between(0, slowestReaction + m_profile.longestPause);
    }
    if (std::exchange(m_maze, view.maze) != view.maze || m_memories.empty()) {
        m_goal.reset();
        m_tailing = {};
    }
    return m_memories.try_emplace(view.maze, maze, view, m_profile.usesClues, m_random).first->second;
}

bool RaceBrain::shouldThinkAgain(const View& view, MazeMemory& memory) {
    const bool newWalls = memory.router.catchUp();
    // Feet that get a new route every few ticks would never notice that they are stuck.
    const bool leaderMoved =
        m_profile.tailsLeader && m_tailing.observe(view) && !within(view.position, m_thoughtAt, 2 * pixelUnits);
    const bool news = memory.observe(view) || leaderMoved;
    if (!m_goal) {
        return view.tick >= m_pausedUntil;
    }
    if (newWalls && !memory.router.holds(m_follower.route())) {
        return true;
    }
    return !m_straying && (news || searchIsOver(m_goalKind, tileOf(*m_goal), memory));
}

void RaceBrain::think(const View& view, MazeMemory& memory) {
    for (const Thing& thing : view.things) {
        if (thing.kind == kind::spikes && m_profile.timesSpikes) {
            memory.router.markSlow(tileOf(thing.position));
        }
    }
    weighGates(view, m_profile, memory);
    Goal goal = m_profile.tailsLeader ? m_tailing.chooseGoal(view, memory) : Goal{};
    if (goal.route.empty()) {
        goal = chooseGoal(view, m_profile, m_character.value(), memory);
    }
    m_goalKind = goal.kind;
    m_thoughtAt = view.position;
    m_goal = goal.route.empty() ? std::nullopt : std::optional(goal.route.front());
    m_straying = false;
    m_steppedFrom.reset();
    m_follower.follow(std::move(goal.route));
    if (!m_goal) {
        m_pausedUntil = view.tick + puzzledTicks;
    }
}

void RaceBrain::dither(const View& view, NavGraph& ways) {
    const Tile tile = tileOf(view.position);
    if (m_profile.pausePercent + m_profile.strayPercent == 0 || m_straying || !m_goal ||
        view.own.read<items::Pocket>().dashUntil != 0 || within(tile, m_lastJunction, 3)) {
        return;
    }
    const std::optional<Patch> here = ways.patchAt(pixelOf(view.position));
    if (!here || ways.linkCount(*here) <= 2) {
        return;
    }
    m_lastJunction = tile;
    if (m_random.percent(m_profile.pausePercent) && !isNear(view, kind::teleporter, tileUnits) &&
        !isNear(view, kind::spikes, tileUnits / 2)) {
        m_pausedUntil = view.tick + m_random.between(m_profile.longestPause / 3, m_profile.longestPause);
    }
    if (!m_random.percent(m_profile.strayPercent)) {
        return;
    }
    std::vector<Patch> stray{*here};
    Route route;
    for (int steps = m_random.between(shortestStray, longestStray); steps > 0; --steps) {
        std::vector<Patch> choices;
        ways.forEachLink(stray.back(), [&](Patch next, Tile /*step*/) {
            if (std::ranges::find(stray, next) == stray.end()) {
                choices.push_back(next);
            }
        });
        if (!choices.empty()) {
            stray.push_back(m_random.pick(choices));
            route.insert(route.begin(), ways.anchorOf(stray.back()));
        }
    }
    m_follower.follow(std::move(route));
    m_straying = true;
}

Input RaceBrain::walk(const View& view, MazeMemory& memory) {
    const Tuning& tuning = view.tuning;
    if (m_goal &&
        (m_goalKind == Goal::Kind::Teleporter || m_goalKind == Goal::Kind::Coin || m_goalKind == Goal::Kind::Gem) &&
        !m_straying && within(centreOf(*m_goal), view.position, tuning.padRadius - pixelUnits)) {
        return {};
    }
    // Waiting must not count against the feet's headway, so it is decided on the keys that they last pressed.
    if ((m_profile.timesSpikes && walksIntoSpikes(view, m_follower.keys())) ||
        walksIntoSmoke(view, m_profile, m_follower.keys())) {
        return {};
    }
    if (std::exchange(m_steppedFrom, view.position) == view.position && standsAtShutGate(view)) {
        return {};
    }
    const int speed = items::speedOf(view.own.read<items::Pocket>(), tuning);
    std::optional<Input> input = m_follower.steer(memory.router.ways(), view.position, speed);
    if (!input) {
        think(view, memory);
        input = m_follower.steer(memory.router.ways(), view.position, speed);
    }
    if (!input || m_profile.pacePercent == 100 || isNear(view, kind::spikes, tileUnits * 3 / 4)) {
        return input.value_or(Input{});
    }
    const Vec tilt = velocityOf(*input, Input::fullTilt * m_profile.pacePercent / 100);
    return Input::clamped(tilt.x, tilt.y);
}

} // namespace mazerace::bots
