#include "common/bots/SpelunkBrain.hpp"

#include "common/game/Systems.hpp"

namespace mazerace::bots {
namespace {

constexpr Tick replanTicks = 60;
constexpr Tick quickestReplanTicks = 8;
constexpr Tick keyHeldTicks = 4;

std::vector<Barrier> shutDoorsIn(const View& view) {
    std::vector<Barrier> barriers;
    for (const Thing& thing : view.things) {
        if (const Door door = Door::from(thing.detail);
            thing.kind == Thing::Kind::Door && !door.opensWith(view.score().coins)) {
            barriers.push_back(door.barrierAt(thing.position));
        }
    }
    return barriers;
}

} // namespace

SpelunkBrain::SpelunkBrain(const Habits& habits, const Random& random)
    : m_habits(habits), m_random(random), m_combat(habits, m_random.split()) {}

Input SpelunkBrain::decide(const View& view, const std::shared_ptr<const KnownMaze>& maze) {
    const Tick next = view.tick + 1;
    if (!view.ship || !view.fighter || !view.stage.racingAt(next) || view.score().finishedAt ||
        stunnedAt(view.walker, view.tuning, next)) {
        return {};
    }
    notice(view, maze);
    m_combat.observe(view, maze->mask());

    const Thing* target = m_combat.target();
    const bool duel =
        target != nullptr && isBoss(target->kind) && m_goal.kind == Thing::Kind::Keycard && !m_combat.stalled(view);
    const Input wish = duel ? Input{} : fly(view);
    Input input = m_combat.footwork(view, maze->mask(), wish, !duel).value_or(wish);
    input.hands = m_combat.shoot(view);
    return input;
}

void SpelunkBrain::notice(const View& view, const std::shared_ptr<const KnownMaze>& maze) {
    if (!m_router) {
        m_router.emplace(maze, Footprint(view.tuning.bodyRadiusPixels), m_random);
    }
    const auto goal = QuestGoal::of(view.score().coins, view.ship.value().doorsPassed, view.stage.quota);
    bool news = std::exchange(m_goal, goal) != goal;
    if (news) {
        m_bearingFrom = view.tick + view.ticksPredicted + 1;
    }
    if (news || !m_scout) {
        const int usualPace = m_habits.pacePercent * m_habits.pacePercent / 100;
        m_helm.setPace(usualPace + m_random.between(-m_habits.paceSpread, m_habits.paceSpread));
    }
    if (!m_scout || view.tick - view.ticksPredicted <= m_bearingFrom) {
        m_scout.emplace(maze, m_habits.usesClues, goal);
    }
    news = m_scout->observe(view) || news;
    if (m_router->catchUp(shutDoorsIn(view)) && !m_router->holds(m_helm.route())) {
        news = true;
    }
    m_thinkAt = news ? std::min(m_thinkAt, m_thoughtAt + quickestReplanTicks) : m_thinkAt;
}

void SpelunkBrain::think(const View& view) {
    const Pixel here = pixelOf(view.position);
    const std::optional<Pixel> goal = m_scout->guessExit(tileOf(here));
    Route route = goal ? m_router->routeTo(here, *goal) : Route{};
    if (route.empty()) {
        route = m_router->routeToNearest(here, [&](Tile tile) { return m_scout->mayBeExit(tile); });
    }
    if (route.empty() && !goal) {
        m_scout.reset(); // A wrong bearing has ruled out every tile.
    }
    m_helm.follow(std::move(route));
    m_thoughtAt = view.tick;
    m_thinkAt = view.tick + replanTicks;
}

Input SpelunkBrain::fly(const View& view) {
    if (view.tick >= m_thinkAt) {
        think(view);
    }
    if (view.tick >= m_keysUntil) {
        const std::optional<Input> keys = m_helm.steer(m_router->ways(), view);
        m_thinkAt = keys ? m_thinkAt : std::min(m_thinkAt, m_thoughtAt + quickestReplanTicks);
        m_keys = keys.value_or(Input{});
        m_keysUntil = view.tick + keyHeldTicks;
    }
    return m_keys;
}

} // namespace mazerace::bots
