#include "common/features/combat/Combat.hpp"

#include "common/bots/JsonText.hpp"
#include "common/features/combat/Guns.hpp"
#include "common/features/combat/Health.hpp"
#include "common/features/combat/Pursuit.hpp"
#include "common/sim/Systems.hpp"
#include "common/sim/View.hpp"

namespace mazerace::combat {
namespace {

using namespace bots;

/// Enemies that are out of sight can be heard.
void addNoises(View& view, const World& /*world*/, const std::vector<Prop>& props) {
    constexpr int perDirection = bearingSteps / Noises::directions;
    const int earshot = CombatTuning::of(view.tuning).earshot;
    Noises noises;
    for (const auto& [maze, thing, takenBy] : props) {
        if (!within(thing.position, view.position, earshot) || maze != view.maze || !isEnemy(thing.kind) ||
            findById(view.things, thing.id) != nullptr) {
            continue;
        }
        const Pose pose = EnemyLook::from(thing.detail).pose;
        const int direction =
            (bearingOf(thing.position - view.position) + perDirection / 2) / perDirection % Noises::directions;
        if (isBoss(thing.kind)) {
            noises.add(direction, Noises::Level::Huge);
        } else if (pose != Pose::Resting && pose != Pose::Dying) {
            noises.add(direction,
                       within(thing.position, view.position, earshot / 2) ? Noises::Level::Near : Noises::Level::Far);
        }
    }
    view.own.set(noises);
}

Seat shooterOf(const Thing& shot) {
    return Shot::from(shot, 0).seat;
}

bool isSound(const World& world) {
    const auto enemy = [&](const auto& row) {
        const Enemy& each = row.component;
        return isEnemy(each.kind) && each.health <= each.fullHealth && each.posedAt <= world.tick &&
               canStand(world, world.transforms.at(row.id));
    };
    return std::ranges::all_of(world.table<Enemy>(), enemy) &&
           std::ranges::all_of(world.table<PendingSpawn>(), [](const auto& row) {
               return isItem(row.component.kind) || isEnemy(row.component.kind);
           });
}

constexpr int anglesPerBearing = angleSteps / bearingSteps;

std::string jsonFan(const Move& move) {
    return fmt::format(R"(,"beams":{},"gap_degrees":{})", move.beams, jsonDegrees(move.boltGap * anglesPerBearing));
}

std::string enemyJson(const Thing& enemy, const View& /*view*/) {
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

std::string webJson(const Thing& web, const View& view) {
    return fmt::format(R"(,"radius":{},"ticks_left":{})", jsonTiles(CombatTuning::of(view.tuning).webRadius),
                       std::max(web.detail - view.tick, 0));
}

std::string boltJson(const Thing& thing, const View& /*view*/) {
    const Bolt bolt = Bolt::from(thing);
    return fmt::format(R"(,"degrees":{},"speed":{})", jsonDegrees(bolt.bearing * anglesPerBearing),
                       jsonTiles(bolt.speed * ticksPerSecond));
}

std::string jsonFighter(const View& view) {
    const auto* fighter = view.own.get<Fighter>();
    if (fighter == nullptr) {
        return "null";
    }
    const auto& [health, ammo, readyAt, lastOrder, gun, kit] = *fighter;
    const std::string slots = jsonList(kit.slots, [](const Slot& slot) {
        return slot.count > 0 ? fmt::format(R"({{"item":"{}","count":{}}})", typeOf(slot.item).name, slot.count)
                              : "null";
    });
    return fmt::format(
        R"({{"health":{},"full_health":{},"shielded":{},"ammo":{},"ready_in_ticks":{},)"
        R"("weapon":{{"name":"{}","grade":{},"damage":{},"pellets":{},"range":{},"ammo_cost":{},"reload_ticks":{}}},)"
        R"("slots":{},"banked":{},"spent":{}}})",
        health, CombatTuning::of(view.tuning).fullHealth, shieldedAt(view.walker, view.tuning, view.tick + 1), ammo,
        std::max(readyAt - view.tick - 1, 0), nameOf(gun.weapon), kit.gradeOf(gun.weapon), gun.damage, gun.pellets,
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
        const Noises::Level level = noises.levelAt(direction);
        return level == Noises::Level::Quiet
                   ? ""
                   : fmt::format(R"({{"degrees":{},"level":"{}"}})", direction * 360 / Noises::directions,
                                 levels.at(static_cast<std::size_t>(level)));
    });
}

void observe(const View& view, ObservedFields& out) {
    out.stage += R"(,"guardian":)" + jsonGuardian(Guardian::of(view.stage));
    out.you += R"(,"fighter":)" + jsonFighter(view);
    out.clues += R"(,"noises":)" + jsonNoises(view.own.read<Noises>());
}

std::vector<ThingType> combatThings() {
    std::vector<ThingType> types{
        {.kind = kind::crystal, .name = "crystal", .glints = true, .symbol = ThingType::Symbol::Coin},
        {.kind = kind::heart, .name = "heart"},
        {.kind = kind::scattergun, .name = "scattergun", .glints = true},
        {.kind = kind::lance, .name = "lance", .glints = true},
        {.kind = kind::web, .name = "web", .moves = true, .predictedAs = &Web::declaration, .json = webJson},
        {.kind = kind::bolt, .name = "bolt", .moves = true, .predictedAs = &Bolt::declaration, .json = boltJson},
        {.kind = kind::shot, .name = "shot", .moves = true, .priority = -1, .drawnBy = shooterOf, .toldToBots = false}};
    for (const Species& species : bestiary) {
        types.push_back({.kind = species.kind,
                         .name = species.name,
                         .moves = true,
                         .priority = species.isBoss() ? 1 : 0,
                         .json = enemyJson});
    }
    return types;
}

/// Only a shot needs to say how late the screen was.
Hands handsToSend(Hands given, std::uint8_t lag, Hands /*sentBefore*/) {
    given.lag = given.fire ? lag : given.lag;
    return given;
}

} // namespace

const Feature& feature() {
    using enum EventType::Audience;
    static const Feature instance{.components =
                                      declare<CombatTuning, Noises, Guardian, SearchClock, RouteRequests, Fighter,
                                              PendingSpawn, Item, Enemy, PositionHistory, Bolt, Shot, Web>(),
                                  .things = combatThings(),
                                  .events = {{event::fired, "fired", OtherWitnesses},
                                             {event::boltStruck, "bolt_struck"},
                                             {event::pelletHit, "pellet_hit"},
                                             {event::boltEnded, "bolt_ended", Spectators},
                                             {event::enemyWoke, "enemy_woke", Witnesses},
                                             {event::enemyWarned, "enemy_warned", Witnesses},
                                             {event::enemyStruck, "enemy_struck", Witnesses},
                                             {event::enemyHurt, "enemy_hurt", Witnesses},
                                             {event::enemyDied, "enemy_died", Witnesses},
                                             {event::hurt, "hurt", Owner},
                                             {event::healed, "healed", Owner},
                                             {event::fell, "fell", Witnesses},
                                             {event::guardianWoke, "guardian_woke", Everyone},
                                             {event::guardianFell, "guardian_fell", Everyone}},
                                  .completeView = addNoises,
                                  .handsToSend = handsToSend,
                                  .isSound = isSound,
                                  .observe = observe};
    return instance;
}

} // namespace mazerace::combat
