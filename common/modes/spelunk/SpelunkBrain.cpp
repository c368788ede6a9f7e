#include "common/modes/spelunk/SpelunkBrain.hpp"

#include "common/features/flight/Flying.hpp"
#include "common/sim/Walking.hpp"

namespace mazerace::bots {
namespace {

constexpr Tick replanTicks = 60;
constexpr Tick quickestReplanTicks = 8;
constexpr Tick keyHeldTicks = 4;

std::vector<Barrier> shutDoorsIn(const View& view) {
    std::vector<Barrier> barriers;
    for (const Thing& thing : view.things) {
        if (const Door door = Door::from(thing); thing.kind == kind::door && !door.opensWith(view.score().coins)) {
            barriers.push_back(door.barrierAt(thing.position));
        }
    }
    return barriers;
}

std::function<Vec()> coasting(const View& view, Input held) {
    return [&view, held, velocity = view.own.read<Ship>().velocity]() mutable {
        velocity = velocityAfter(velocity, held, view.tuning);
        return velocity / velocityScale;
    };
}

} // namespace

SpelunkBrain::SpelunkBrain(const SkillProfile& profile, const Random& random)
    : m_profile(profile), m_random(random), m_combat(profile, m_random.split(), coasting) {}

Input SpelunkBrain::decide(const View& view, const std::shared_ptr<const KnownMaze>& maze) {
    const Tick next = view.tick + 1;
    if (!view.stage.racingAt(next) || view.score().finishedAt || stunnedAt(view.walker, view.tuning, next)) {
        return {};
    }
    notice(view, maze);
    m_combat.observe(view, maze->mask());

    const Thing* target = m_combat.target();
    const bool duel =
        target != nullptr && isBoss(target->kind) && m_goal.kind == kind::keycard && !m_combat.stalled(view);
    const Input wish = duel ? Input{} : fly(view);
    Input input = m_combat.footwork(view, maze->mask(), wish, !duel).value_or(wish);
    input.hands = m_combat.shoot(view);
    return input;
}

void SpelunkBrain::notice(const View& view, const std::shared_ptr<const KnownMaze>& maze) {
    if (!m_router) {
        m_router.emplace(maze, CollisionDisc(view.tuning.bodyRadiusPixels), m_random);
    }
    const auto goal = QuestGoal::of(view);
    bool news = std::exchange(m_goal, goal) != goal;
    if (news) {
        m_bearingFrom = view.tick + view.ticksPredicted + 1;
    }
    if (news || !m_clues) {
        const int usualPace = m_profile.pacePercent * m_profile.pacePercent / 100;
        m_autopilot.setPace(usualPace + m_random.between(-m_profile.paceSpread, m_profile.paceSpread));
    }
    if (!m_clues || view.tick - view.ticksPredicted <= m_bearingFrom) {
        m_clues.emplace(maze, m_profile.usesClues, [goal](const Thing& thing) { return goal.is(thing); });
    }
    news = m_clues->observe(view) || news;
    if (m_router->catchUp(shutDoorsIn(view)) && !m_router->holds(m_autopilot.route())) {
        news = true;
    }
    m_thinkAt = news ? std::min(m_thinkAt, m_thoughtAt + quickestReplanTicks) : m_thinkAt;
}

void SpelunkBrain::think(const View& view) {
    const Pixel here = pixelOf(view.position);
    const std::optional<Pixel> goal = m_clues->guessExit(tileOf(here));
    Route route = goal ? m_router->routeTo(here, *goal) : Route{};
    if (route.empty()) {
        route = m_router->routeToNearest(here, [&](Tile tile) { return m_clues->mayBeExit(tile); });
    }
    if (route.empty() && !goal) {
        m_clues.reset(); // A wrong bearing has ruled out every tile.
    }
    m_autopilot.follow(std::move(route));
    m_thoughtAt = view.tick;
    m_thinkAt = view.tick + replanTicks;
}

Input SpelunkBrain::fly(const View& view) {
    if (view.tick >= m_thinkAt) {
        think(view);
    }
    if (view.tick >= m_keysUntil) {
        const std::optional<Input> keys = m_autopilot.steer(m_router->ways(), view);
        m_thinkAt = keys ? m_thinkAt : std::min(m_thinkAt, m_thoughtAt + quickestReplanTicks);
        m_keys = keys.value_or(Input{});
        m_keysUntil = view.tick + keyHeldTicks;
    }
    return m_keys;
}

} // namespace mazerace::bots
