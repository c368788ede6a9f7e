#include "common/modes/expedition/ExpeditionBrain.hpp"

#include "common/sim/Walking.hpp"

namespace mazerace::bots {
namespace {

constexpr Tick rethinkTicks = 45;
constexpr Tick orderHeldTicks = 4;
constexpr Tick orderSettleTicks = 12; ///< And the round trip, before it can see what an order did.
constexpr int shortDetour = 5 * RoutePlanner::stepCost;

bool hasStrongWeapon(const Kit& kit) {
    return expedition::carries(kit, Weapon::Scattergun) || expedition::carries(kit, Weapon::Lance);
}

bool wouldWork(const View& view, Order::Verb verb) {
    return expedition::objectionTo(*view.own.get<Fighter>(), {verb}).empty();
}

bool isPressed(const View& view) {
    constexpr Tick walkingTime = secondsToTicks(75);
    return view.stage.endsAt - view.tick < walkingTime;
}

} // namespace

ExpeditionBrain::ExpeditionBrain(const SkillProfile& profile, const Random& random)
    : m_profile(profile),
      m_random(random),
      m_combat(profile, m_random.split()),
      m_follower(profile.lookAheadPixels),
      m_spender(m_random.percent(35)) {}

Input ExpeditionBrain::decide(const View& view, const std::shared_ptr<const KnownMaze>& maze) {
    const Tick next = view.tick + 1;
    if (view.own.get<Fighter>() == nullptr || !view.stage.racingAt(next) || view.score().finishedAt ||
        stunnedAt(view.walker, view.tuning, next)) {
        m_offRoute = true;
        return {};
    }
    if (std::exchange(m_floor, view.stage.floor) != view.stage.floor) {
        m_memory.emplace(maze, view.tuning, m_profile.usesClues, m_random);
    }
    Memory& memory = *m_memory;
    const bool newWalls = memory.router.catchUp();
    const bool foundChest = memory.clues.observe(view);
    if (noteItems(view) || foundChest || (newWalls && !memory.router.holds(m_follower.route())) ||
        (m_purpose == Purpose::Search && m_goal && !memory.clues.mayHideCoin(tileOf(*m_goal)))) {
        m_offRoute = true;
    }
    m_combat.observe(view, maze->mask());

    if (const std::optional<Pixel> chest = memory.clues.exit();
        chest && m_purpose != Purpose::Chest && !Guardian::of(view.stage).lives()) {
        m_combat.shun(positionOf(*chest), view.tuning.padRadius + 4 * pixelUnits); // It would end its level.
        giveUpIfBarred(view);
    }

    const bool pressOn = m_combat.stalled(view) || (isPressed(view) && !Guardian::of(view.stage).lives());
    const Input wish = m_combat.target() != nullptr && !pressOn ? Input{} : walk(view);
    const std::optional<Input> step = m_combat.footwork(view, maze->mask(), wish, pressOn);
    m_offRoute = m_offRoute || (step && !pressOn);
    Input input = step.value_or(wish);
    input.hands = m_combat.shoot(view);

    if (view.tick >= m_orderedAt + orderSettleTicks + view.ticksPredicted) {
        m_order = chooseOrder(view);
        m_orderedAt = m_order != Order{} ? view.tick : m_orderedAt;
    }
    input.hands.order = view.tick < m_orderedAt + orderHeldTicks ? m_order : Order{};
    return input;
}

/// Its way may lead so near the chest that it dare not go on.
void ExpeditionBrain::giveUpIfBarred(const View& view) {
    constexpr Tick patience = secondsToTicks(3);
    if (m_combat.target() != nullptr || !within(view.position, m_lingeredAt, tileUnits)) {
        m_lingeredAt = view.position;
        m_lingeredSince = view.tick;
    } else if (view.tick - m_lingeredSince > patience) {
        for (const auto& [id, item] : m_memory->items) {
            if (m_goal == pixelOf(item.position)) {
                m_memory->needless.insert(id);
            }
        }
        m_memory->searched = m_memory->searched || m_purpose == Purpose::Search;
        m_lingeredSince = view.tick;
        m_offRoute = true;
    }
}

/// True if one has been found, or is gone.
bool ExpeditionBrain::noteItems(const View& view) {
    Memory& memory = *m_memory;
    bool news = std::erase_if(memory.items, [&](const auto& known) {
                    const Thing& item = known.second;
                    // The server's margin is wider than what a client has yet been sent, so only what is close proves
                    // anything.
                    const bool wouldShow =
                        within(item.position, view.position,
                               typeOf(item.kind).glints ? view.tuning.glintRadius / 2 : 2 * tileUnits) ||
                        memory.maze->knows(tileOf(item.position));
                    return wouldShow && !std::ranges::binary_search(view.things, item.id, {}, &Thing::id);
                }) > 0;
    for (const Thing& thing : view.things) {
        const std::optional<Weapon> weapon = expedition::weaponOf(thing.kind);
        if (weapon && expedition::carries(view.own.get<Fighter>()->kit, *weapon) &&
            within(thing.position, view.position, tileUnits / 4)) {
            memory.needless.insert(thing.id); // Someone dropped it, so it has no ammunition to give.
        }
        if (isItem(thing.kind) && (m_profile.usesClues || memory.maze->knows(tileOf(thing.position)))) {
            news = memory.items.emplace(thing.id, thing).second || news;
        } else if (thing.kind == kind::beast) {
            memory.boss = pixelOf(thing.position);
        }
    }
    return news;
}

bool ExpeditionBrain::shouldBank(const View& view) const {
    const Stage& stage = view.stage;
    if (Guardian::of(stage).wakesAfter > 0) {
        return false;
    }
    const bool laden = !expedition::canTake(*view.own.get<Fighter>(), kind::crystal);
    const bool longEnough = view.tick - stage.startsAt > (stage.endsAt - stage.startsAt) * 2 / 5;
    return isPressed(view) || laden || longEnough || m_memory->searched;
}

Route ExpeditionBrain::routeToItem(const View& view, int longestWalk) {
    const Fighter& fighter = *view.own.get<Fighter>();
    const Pixel chest = m_memory->clues.exit().value_or(Pixel{-tilePixels, -tilePixels});
    std::vector<Pixel> places;
    for (const auto& [id, item] : m_memory->items) {
        if (expedition::canTake(fighter, item.kind) && !m_memory->needless.contains(id) &&
            !within(pixelOf(item.position), chest, tilePixels)) {
            places.push_back(pixelOf(item.position));
        }
    }
    const Pixel here = pixelOf(view.position);
    std::vector<int> costs = m_memory->router.costsFrom(here, places);
    // It keeps to its choice unless another is clearly nearer, or it would dither between two.
    for (std::size_t index = 0; index < places.size(); ++index) {
        costs[index] -= m_goal == places[index] && costs[index] < RoutePlanner::noWay ? costs[index] / 4 : 0;
    }
    const auto best = std::ranges::min_element(costs);
    if (best == costs.end() || *best >= longestWalk) {
        return {};
    }
    return m_memory->router.routeTo(here, places[static_cast<std::size_t>(best - costs.begin())]);
}

Route ExpeditionBrain::routeToChest(const View& view) {
    Memory& memory = *m_memory;
    const Pixel here = pixelOf(view.position);
    if (memory.boss && within(*memory.boss, here, tilePixels)) {
        memory.boss.reset();
    }
    const std::optional<Pixel> goal =
        Guardian::of(view.stage).lives() && memory.boss ? memory.boss : memory.clues.guessExit(tileOf(here));
    const Route route = goal ? memory.router.routeTo(here, *goal) : Route{};
    return !route.empty() ? route
                          : memory.router.routeToNearest(here, [&](Tile tile) { return memory.clues.mayBeExit(tile); });
}

void ExpeditionBrain::think(const View& view) {
    Memory& memory = *m_memory;
    const bool banking = shouldBank(view);
    if (const std::optional<Pixel> chest = memory.clues.exit()) {
        forEachTile({3, 3}, [&](Tile offset) { memory.router.markSlow(tileOf(*chest) + offset - Tile{1, 1}, 6); });
    }
    m_purpose = Purpose::Fetch;
    const int longestWalk = isPressed(view) ? shortDetour / 2 : shortDetour;
    Route route = routeToItem(view, banking ? longestWalk : RoutePlanner::noWay);
    if (route.empty() && !banking) {
        m_purpose = Purpose::Search;
        route = memory.router.routeToNearest(pixelOf(view.position),
                                             [&](Tile tile) { return memory.clues.mayHideCoin(tile); });
        memory.searched = route.empty();
    }
    if (route.empty()) {
        m_purpose = Purpose::Chest;
        route = routeToChest(view);
    }
    m_goal = route.empty() ? std::nullopt : std::optional(route.front());
    m_follower.follow(std::move(route));
    m_offRoute = false;
    m_thinkAt = view.tick + rethinkTicks;
}

Input ExpeditionBrain::walk(const View& view) {
    constexpr Tick quickestRethink = 6;
    if (view.tick >= m_thinkAt || (m_offRoute && view.tick >= m_thinkAt - rethinkTicks + quickestRethink)) {
        think(view);
    }
    const std::optional<Input> keys = m_follower.steer(m_memory->router.ways(), view.position, view.tuning.speed);
    m_offRoute = m_offRoute || (!keys && m_goal);
    if (!keys || m_profile.pacePercent == 100) {
        return keys.value_or(Input{});
    }
    const Vec tilt = velocityOf(*keys, Input::fullTilt * m_profile.pacePercent / 100);
    return Input::clamped(tilt.x, tilt.y);
}

Order ExpeditionBrain::chooseOrder(const View& view) const {
    if (view.own.get<Fighter>()->health + expedition::heartHealth <= CombatTuning::of(view.tuning).fullHealth &&
        wouldWork(view, verb::heal)) {
        return {verb::heal};
    }
    const Order spending = chooseSpending(view);
    return spending != Order{} ? spending : chooseWeapon(view);
}

Order ExpeditionBrain::chooseSpending(const View& view) const {
    const Fighter& fighter = *view.own.get<Fighter>();
    const bool lavish = m_spender || !expedition::canTake(fighter, kind::crystal);
    const bool facesBoss = m_combat.target() != nullptr && m_combat.target()->kind == kind::beast;
    const int reserve = m_spender ? expedition::mostAmmo / 2 : 3;
    if (hasStrongWeapon(fighter.kit) && fighter.ammo < reserve && (lavish || facesBoss || m_combat.opposition() > 4) &&
        wouldWork(view, verb::makeAmmo)) {
        return {verb::makeAmmo};
    }
    const bool firstGrade = fighter.kit.gradeOf(fighter.gun.weapon) == 0;
    return (lavish || firstGrade) && wouldWork(view, verb::upgrade) ? Order{verb::upgrade} : Order{};
}

Order ExpeditionBrain::chooseWeapon(const View& view) const {
    const Fighter& fighter = *view.own.get<Fighter>();
    const Thing* target = m_combat.target();
    if (target == nullptr) {
        return {};
    }
    const bool near = within(target->position, view.position, 3 * tileUnits);
    const bool worthAmmo = m_spender || target->kind != kind::crawler || m_combat.opposition() > 2;
    const ThingKind wanted = near || !expedition::carries(fighter.kit, Weapon::Lance) ? kind::scattergun : kind::lance;
    const auto* slot = std::ranges::find_if(fighter.kit.slots, [&](const Slot& each) { return each.holds(wanted); });
    const Order use{verb::use, static_cast<std::uint8_t>(slot - fighter.kit.slots.begin())};
    return worthAmmo && fighter.gun.weapon != expedition::weaponOf(wanted) &&
                   expedition::objectionTo(fighter, use).empty()
               ? use
               : Order{};
}

} // namespace mazerace::bots
