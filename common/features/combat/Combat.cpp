#include "common/features/combat/Combat.hpp"

#include "common/bots/JsonText.hpp"
#include "common/features/combat/EnemyPathfinding.hpp"
#include "common/features/combat/Guns.hpp"
#include "common/features/combat/Health.hpp"
#include "common/sim/Walking.hpp"
#include "common/sim/view/View.hpp"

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

void enemyJson(const Thing& enemy, const View& /*view*/, JsonWriter& json) {
    constexpr std::array poses{"resting", "hunting", "warning", "striking", "recovering", "dying"};
    const EnemyLook look = EnemyLook::from(enemy.detail);
    json.add({{"pose", poses.at(static_cast<std::size_t>(look.pose))},
              {"health", jsonDecimal(look.healthPercent, 100)},
              {"radius", jsonDecimal(speciesOf(enemy.kind).radiusPixels, tilePixels)},
              {"can_be_hit", look.canBeHit(enemy.kind)},
              {"armoured", speciesOf(enemy.kind).armourIn(look.pose) > 0},
              {"phase", look.phase}});
    if (look.pose != Pose::Warning && look.pose != Pose::Striking) {
        json.add("attack", nullptr);
        return;
    }
    const Move& move = moveOf(look.attack);
    json.addObject("attack", {{"name", move.name},
                              {"degrees", jsonDegrees(look.facing * anglesPerBearing)},
                              {"progress", jsonDecimal(look.progress, EnemyLook::progressSteps)},
                              {"dash", jsonDecimal(move.dashPixels(), tilePixels)},
                              {"reach", jsonDecimal(move.reachPixels, tilePixels)},
                              {"bolts", move.bolts},
                              {"beams", move.beams},
                              {"gap_degrees", jsonDegrees(move.boltGap * anglesPerBearing)}});
}

void webJson(const Thing& web, const View& view, JsonWriter& json) {
    json.add({{"radius", jsonTiles(CombatTuning::of(view.tuning).webRadius)},
              {"ticks_left", std::max(web.detail - view.tick, 0)}});
}

void boltJson(const Thing& thing, const View& /*view*/, JsonWriter& json) {
    const Bolt bolt = Bolt::from(thing);
    json.add(
        {{"degrees", jsonDegrees(bolt.bearing * anglesPerBearing)}, {"speed", jsonTiles(bolt.speed * ticksPerSecond)}});
}

void observeFighter(const View& view, JsonWriter& json) {
    const auto* fighter = view.own.get<Fighter>();
    if (fighter == nullptr) {
        json.add("fighter", nullptr);
        return;
    }
    const auto& [health, ammo, readyAt, lastOrder, gun, kit] = *fighter;
    json.beginObject("fighter", {{"health", health},
                                 {"full_health", CombatTuning::of(view.tuning).fullHealth},
                                 {"shielded", shieldedAt(view.walker, view.tuning, view.tick + 1)},
                                 {"ammo", ammo},
                                 {"ready_in_ticks", std::max(readyAt - view.tick - 1, 0)}});
    json.addObject("weapon", {{"name", nameOf(gun.weapon)},
                              {"grade", kit.gradeOf(gun.weapon)},
                              {"damage", gun.damage},
                              {"pellets", gun.pellets},
                              {"range", jsonDecimal(gun.rangePixels, tilePixels)},
                              {"ammo_cost", gun.ammoCost},
                              {"reload_ticks", gun.reloadTicks}});
    json.beginArray("slots");
    for (const Slot& slot : kit.slots) {
        if (slot.count > 0) {
            json.addObject(JsonWriter::item, {{"item", typeOf(slot.item).name}, {"count", slot.count}});
        } else {
            json.add(JsonWriter::item, nullptr);
        }
    }
    json.endArray();
    json.add({{"banked", kit.banked}, {"spent", kit.spent}});
    json.endObject();
}

void observeGuardian(const View& view, JsonWriter& json) {
    if (const Guardian guardian = Guardian::of(view.stage); guardian.lives()) {
        json.addObject("guardian",
                       {{"wakes_after", guardian.wakesAfter}, {"health", jsonDecimal(guardian.healthPerMille, 1000)}});
    } else {
        json.add("guardian", nullptr);
    }
}

void observeNoises(const View& view, JsonWriter& json) {
    constexpr std::array levels{"", "far", "near", "huge"};
    const auto noises = view.own.read<Noises>();
    json.beginArray("noises");
    for (int direction = 0; direction < Noises::directions; ++direction) {
        if (const Noises::Level level = noises.levelAt(direction); level != Noises::Level::Quiet) {
            json.addObject(JsonWriter::item, {{"degrees", direction * 360 / Noises::directions},
                                              {"level", levels.at(static_cast<std::size_t>(level))}});
        }
    }
    json.endArray();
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
                                  .observe = {.stage = observeGuardian, .you = observeFighter, .clues = observeNoises}};
    return instance;
}

} // namespace mazerace::combat
