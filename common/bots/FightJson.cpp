#include "common/bots/FightJson.hpp"

#include "common/game/combat/Bestiary.hpp"
#include "common/game/combat/Health.hpp"

namespace mazerace::bots {
namespace {

constexpr int anglesPerBearing = angleSteps / bearingSteps;

std::string_view itemName(Thing::Kind item) {
    constexpr std::array<std::string_view, 4> names{"crystal", "heart", "scattergun", "lance"};
    return isItem(item) ? names.at(static_cast<std::size_t>(item) - static_cast<std::size_t>(Thing::Kind::Crystal))
                        : "unknown";
}

std::string_view weaponName(Weapon weapon) {
    constexpr std::array<std::string_view, weaponCount> names{"pistol", "scattergun", "lance"};
    return names.at(static_cast<std::size_t>(weapon));
}

std::string jsonEnemy(const Thing& enemy) {
    constexpr std::array poses{"resting", "hunting", "warning", "striking", "recovering", "dying"};
    const EnemyLook look = EnemyLook::from(enemy.detail);
    const Move& move = moveOf(look.attack);
    const std::string attack =
        look.pose != Pose::Warning && look.pose != Pose::Striking
            ? "null"
            : fmt::format(
                  R"({{"name":"{}","degrees":{},"progress":{},"dash":{},"reach":{},"bolts":{}}})", move.name,
                  jsonDegrees(look.facing * anglesPerBearing), jsonDecimal(look.progress, EnemyLook::progressSteps),
                  jsonDecimal(move.dashPixels(), tilePixels), jsonDecimal(move.reachPixels, tilePixels), move.bolts);
    return fmt::format(R"(,"pose":"{}","health":{},"radius":{},"can_be_hit":{},"phase":{},"attack":{})",
                       poses.at(static_cast<std::size_t>(look.pose)), jsonDecimal(look.healthPercent, 100),
                       jsonDecimal(speciesOf(enemy.kind).radiusPixels, tilePixels), look.canBeHit(enemy.kind),
                       look.phase, attack);
}

} // namespace

std::string jsonActor(const Thing& thing, const View& view) {
    const auto as = [&](std::string_view kind, std::string_view more = {}) {
        return fmt::format(R"({{"id":{},"kind":"{}",{}{}}})", thing.id, kind, jsonPlace(thing.position), more);
    };
    if (isItem(thing.kind)) {
        return as(itemName(thing.kind));
    }
    if (isEnemy(thing.kind)) {
        return as(speciesOf(thing.kind).name, jsonEnemy(thing));
    }
    if (thing.kind == Thing::Kind::Web) {
        return as("web", fmt::format(R"(,"radius":{},"ticks_left":{})", jsonTiles(view.tuning.webRadius),
                                     std::max(thing.detail - view.tick, 0)));
    }
    if (thing.kind == Thing::Kind::Bolt) {
        const Bolt bolt = boltFrom(thing.detail);
        return as("bolt", fmt::format(R"(,"degrees":{},"speed":{})", jsonDegrees(bolt.bearing * anglesPerBearing),
                                      jsonTiles(bolt.speed * ticksPerSecond)));
    }
    return {};
}

std::string jsonFighter(const View& view) {
    if (!view.fighter) {
        return "null";
    }
    const auto& [health, ammo, readyAt, lastOrder, gun, kit] = *view.fighter;
    const std::string slots = jsonList(kit.slots, [](const Slot& slot) {
        return slot.count > 0 ? fmt::format(R"({{"item":"{}","count":{}}})", itemName(slot.item), slot.count) : "null";
    });
    return fmt::format(
        R"({{"health":{},"full_health":{},"shielded":{},"ammo":{},"ready_in_ticks":{},)"
        R"("weapon":{{"name":"{}","grade":{},"damage":{},"pellets":{},"range":{},"ammo_cost":{},"reload_ticks":{}}},)"
        R"("slots":{},"banked":{},"spent":{}}})",
        health, view.tuning.fullHealth, shieldedAt(view.walker, view.tuning, view.tick + 1), ammo,
        std::max(readyAt - view.tick - 1, 0), weaponName(gun.weapon), kit.gradeOf(gun.weapon), gun.damage, gun.pellets,
        jsonDecimal(gun.rangePixels, tilePixels), gun.ammoCost, gun.reloadTicks, slots, kit.banked, kit.spent);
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
