#include "common/bots/ModeJson.hpp"

#include "common/game/combat/Bestiary.hpp"
#include "common/game/combat/Health.hpp"
#include "common/game/flight/Quest.hpp"

namespace mazerace::bots {
namespace {

constexpr int anglesPerBearing = angleSteps / bearingSteps;

std::string jsonFan(const Move& move) {
    return fmt::format(R"(,"beams":{},"gap_degrees":{})", move.beams, jsonDegrees(move.boltGap * anglesPerBearing));
}

std::string_view jsonSide(std::optional<Side> side) {
    constexpr std::array<std::string_view, 4> names{R"("right")", R"("down")", R"("left")", R"("up")"};
    return side ? names.at(static_cast<std::size_t>(*side)) : "null";
}

std::string jsonPerSecond(int velocity) {
    return jsonDecimal(std::int64_t{velocity} * ticksPerSecond, std::int64_t{tileUnits} * velocityScale);
}

std::string jsonEnemy(const Thing& enemy) {
    constexpr std::array poses{"resting", "hunting", "warning", "striking", "recovering", "dying"};
    const EnemyLook look = EnemyLook::from(enemy.detail);
    const Move& move = moveOf(look.attack);
    const std::string attack =
        look.pose != Pose::Warning && look.pose != Pose::Striking
            ? "null"
            : fmt::format(R"({{"name":"{}","degrees":{},"progress":{},"dash":{},"reach":{},"bolts":{}{}}})", move.name,
                          jsonDegrees(look.facing * anglesPerBearing),
                          jsonDecimal(look.progress, EnemyLook::progressSteps),
                          jsonDecimal(move.dashPixels(), tilePixels), jsonDecimal(move.reachPixels, tilePixels),
                          move.bolts, jsonFan(move));
    return fmt::format(R"(,"pose":"{}","health":{},"radius":{},"can_be_hit":{},"armoured":{},"phase":{},"attack":{})",
                       poses.at(static_cast<std::size_t>(look.pose)), jsonDecimal(look.healthPercent, 100),
                       jsonDecimal(speciesOf(enemy.kind).radiusPixels, tilePixels), look.canBeHit(enemy.kind),
                       speciesOf(enemy.kind).armourIn(look.pose) > 0, look.phase, attack);
}

} // namespace

std::optional<std::string> jsonActor(const Thing& thing, const View& view) {
    if (isItem(thing.kind) || isFood(thing.kind)) {
        return "";
    }
    if (isEnemy(thing.kind)) {
        return jsonEnemy(thing);
    }
    if (thing.kind == Thing::Kind::Ghost) {
        const GhostLook look = GhostLook::from(thing.detail);
        return fmt::format(R"(,"role":"{}","state":"{}","heading":{})", nameOf(look.role), nameOf(look.state),
                           jsonSide(look.heading));
    }
    if (isPrize(thing.kind)) {
        const Prize prize = Prize::from(thing);
        return fmt::format(R"(,"rank":{},"guarded":{})", prize.rank, prize.guarded);
    }
    if (thing.kind == Thing::Kind::Door) {
        const Door door = Door::from(thing.detail);
        return fmt::format(R"(,"rank":{},"open":{},"upright":{},"width":{})", door.rank,
                           door.opensWith(view.score().coins), door.upright,
                           jsonDecimal(door.halfWidthPixels, tilePixels / 2));
    }
    if (thing.kind == Thing::Kind::Web) {
        return fmt::format(R"(,"radius":{},"ticks_left":{})", jsonTiles(view.tuning.webRadius),
                           std::max(thing.detail - view.tick, 0));
    }
    if (thing.kind == Thing::Kind::Bolt) {
        const Bolt bolt = boltFrom(thing.detail);
        return fmt::format(R"(,"degrees":{},"speed":{})", jsonDegrees(bolt.bearing * anglesPerBearing),
                           jsonTiles(bolt.speed * ticksPerSecond));
    }
    return std::nullopt;
}

std::string jsonFighter(const View& view) {
    if (!view.fighter) {
        return "null";
    }
    const auto& [health, ammo, readyAt, lastOrder, gun, kit] = *view.fighter;
    const std::string slots = jsonList(kit.slots, [](const Slot& slot) {
        return slot.count > 0 ? fmt::format(R"({{"item":"{}","count":{}}})", typeOf(slot.item).name, slot.count)
                              : "null";
    });
    return fmt::format(
        R"({{"health":{},"full_health":{},"shielded":{},"ammo":{},"ready_in_ticks":{},)"
        R"("weapon":{{"name":"{}","grade":{},"damage":{},"pellets":{},"range":{},"ammo_cost":{},"reload_ticks":{}}},)"
        R"("slots":{},"banked":{},"spent":{}}})",
        health, view.tuning.fullHealth, shieldedAt(view.walker, view.tuning, view.tick + 1), ammo,
        std::max(readyAt - view.tick - 1, 0), nameOf(gun.weapon), kit.gradeOf(gun.weapon), gun.damage, gun.pellets,
        jsonDecimal(gun.rangePixels, tilePixels), gun.ammoCost, gun.reloadTicks, slots, kit.banked, kit.spent);
}

std::string jsonShip(const View& view) {
    if (!view.ship) {
        return "null";
    }
    const Tuning& tuning = view.tuning;
    const auto goal = QuestGoal::of(view.score().coins, view.ship->doorsPassed, view.stage.quota);
    return fmt::format(
        R"({{"vx":{},"vy":{},"thrust":{},"drag":{},"bounce":{},"doors_passed":{},"goal":{{"kind":"{}","rank":{}}}}})",
        jsonPerSecond(view.ship->velocity.x), jsonPerSecond(view.ship->velocity.y), jsonPerSecond(tuning.thrust),
        jsonDecimal(tuning.dragPerMille, 1000), jsonDecimal(tuning.bouncePercent, 100), view.ship->doorsPassed,
        typeOf(goal.kind).name, goal.rank);
}

std::string jsonRover(const View& view) {
    return view.rover ? fmt::format(R"({{"heading":{},"moving":{},"turn":{},"shielded":{}}})",
                                    jsonSide(view.rover->heading), view.rover->moving, jsonSide(view.rover->turn),
                                    shieldedAt(view.walker, view.tuning, view.tick + 1))
                      : "null";
}

std::string jsonGuardian(const Guardian& guardian) {
    return guardian.lives() ? fmt::format(R"({{"wakes_after":{},"health":{}}})", guardian.wakesAfter,
                                          jsonDecimal(guardian.healthPerMille, 1000))
                            : "null";
}

std::string jsonNoises(Noises noises) {
    constexpr std::array levels{"", "far", "near", "huge"};
    return jsonList(std::array{0, 1, 2, 3, 4, 5, 6, 7}, [&](int direction) {
        const Noises::Level level = noises.from(direction);
        return level == Noises::Level::Quiet
                   ? ""
                   : fmt::format(R"({{"degrees":{},"level":"{}"}})", direction * 360 / Noises::directions,
                                 levels.at(static_cast<std::size_t>(level)));
    });
}

} // namespace mazerace::bots
