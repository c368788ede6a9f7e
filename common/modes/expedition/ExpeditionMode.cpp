#include "common/modes/expedition/ExpeditionMode.hpp"

#include "common/features/combat/Combat.hpp"
#include "common/features/combat/EnemyBehaviour.hpp"
#include "common/features/combat/EnemyPathfinding.hpp"
#include "common/features/combat/Guns.hpp"
#include "common/features/combat/Health.hpp"
#include "common/features/pickups/Pickups.hpp"
#include "common/features/pickups/RouteAnalysis.hpp"
#include "common/modes/expedition/ExpeditionBrain.hpp"
#include "common/modes/expedition/ExpeditionLevel.hpp"
#include "common/modes/expedition/Inventory.hpp"
#include "common/modes/expedition/Loot.hpp"
#include "common/sim/mode/FloorMode.hpp"

#include <fmt/core.h>

namespace mazerace::expedition {
namespace {

constexpr std::array levelNames{levels[0].name, levels[1].name, levels[2].name};

constexpr std::array<ModeTraits::Ending, 2> endings{{
    {bankedEnding, "The Keeper of the Hoard",
     "You went hungry so that the chest would be full. It takes six to carry it up into the day, and the crystals "
     "light your valley for a hundred winters."},
    {spentEnding, "The Light That Was Spent",
     "You burned the crystals to live, and climb out with little but your scars. Behind you their fire still glows in "
     "the rock, and nobody who goes down will need a torch again."},
}};

/// Only now is it known how many are playing.
void callUpReserves(World& world) {
    const auto players = std::max(static_cast<int>(world.walkers.size()), 1);
    for (const auto& [id, reserve] : std::exchange(world.table<PendingSpawn>(), {})) {
        const Vec position = world.transforms.at(id).position;
        world.transforms.erase(id);
        if (reserve.fewestPlayers <= players && isEnemy(reserve.kind)) {
            spawnEnemy(world, reserve.kind, position, reserve.pack);
        } else if (reserve.fewestPlayers <= players) {
            spawnItem(world, reserve.kind, position);
        }
    }
}

void tendGuardian(World& world, Events& events) {
    auto& guardian = world.stage.shared.edit<Guardian>();
    for (auto& [id, enemy] : world.table<Enemy>()) {
        if (enemy.kind == kind::beast) {
            guardian.healthPerMille = (enemy.health * 1000 + enemy.fullHealth - 1) / std::max(enemy.fullHealth, 1);
            if (enemy.phase == 0 && guardian.wakesAfter == 0) {
                wakeBoss(world, id, events);
                events.push_back({event::guardianWoke});
            } else if (enemy.pose == Pose::Dying && enemy.posedAt == world.tick) {
                events.push_back({event::guardianFell});
            }
        }
    }
}

/// A player's coins are the crystals carried, and then those that went into the chest.
void countCrystals(World& world) {
    for (auto& [seat, fighter] : world.table<Fighter>()) {
        Score& score = world.scores.at(seat);
        if (score.finishedAt.value_or(world.tick) == world.tick) {
            score.coins = fighter.kit.countOf(kind::crystal);
        }
        if (score.finishedAt == world.tick) {
            bankCrystals(fighter.kit);
        }
    }
}

bool reachedEnding(const World& world, Seat seat) {
    return world.stage.floor == std::ssize(levels) && world.scores.at(seat).finishedAt;
}

const Feature& feature() {
    using enum EventType::Audience;
    static const Feature instance{.events = {{event::itemTaken, "item_taken", Owner},
                                             {event::itemDropped, "item_dropped", Owner},
                                             {event::weaponSwitched, "weapon_switched", Owner},
                                             {event::ammoMade, "ammo_made", Owner},
                                             {event::weaponUpgraded, "weapon_upgraded", Owner}},
                                  .orders = {{verb::drop, "drop"},
                                             {verb::nextWeapon, "next_weapon"},
                                             {verb::heal, "heal"},
                                             {verb::makeAmmo, "make_ammo"},
                                             {verb::upgrade, "upgrade"}}};
    return instance;
}

ModeTraits expeditionTraits() {
    return {.name = modeName,
            .rulesVersion = rulesVersion,
            .movementVersion = movementVersion,
            .features = {&pickups::feature(), &combat::feature(), &feature()},
            .makeBrain = bots::brainOf<bots::ExpeditionBrain>,
            .pitch = "Fight through the ruins for crystals. Spend them, or bank them.",
            .floorWord = "level",
            .coinWord = "crystal",
            .exitWord = "chest",
            .floorNames = levelNames,
            .endings = endings,
            .tuning = {tuning, ComponentValues::of(combatTuning)},
            .sharesThings = true,
            .hasEnemies = true,
            .saves = true,
            .cost = {.cells = 30,
                     .playerMicros = 700,
                     .matchMicros = 1600,
                     .botMicros = 1300,
                     .matchKibibytes = 1000,
                     .botKibibytes = 400}};
}

class ExpeditionMode final : public FloorMode {
public:
    ExpeditionMode() : FloorMode(expeditionTraits()) {}

    std::vector<MazeLayout> layoutsOf(const MatchOptions& options, int floor) const override {
        return {buildLevel(options, floor).layout};
    }

    std::vector<Standing> matchStandings(const World& world) const override {
        std::vector<Standing> rows = FloorMode::matchStandings(world);
        for (Standing& row : rows) {
            const Kit& kit = world.table<Fighter>().at(row.seat).kit;
            row.wonGame = reachedEnding(world, row.seat);
            if (row.wonGame) {
                row.ending = kit.spent > kit.banked ? spentEnding : bankedEnding;
            }
        }
        return rows;
    }

    std::vector<SeatFeat> feats(const World& world) const override {
        std::vector<SeatFeat> feats;
        if (!world.options.hasUsualMazes() || !world.options.enemies) {
            return feats;
        }
        for (const auto& [seat, score] : world.scores) {
            if (!world.over && score.finishedAt) {
                feats.push_back({seat,
                                 {fmt::format("fastest level {}", world.stage.floor), Feat::Unit::Ticks,
                                  *score.finishedAt - world.stage.startsAt}});
            } else if (world.over && reachedEnding(world, seat) && !world.options.timeLimitSeconds) {
                // More players have more crystals to find.
                feats.push_back({seat,
                                 {world.scores.size() == 1 ? "richest lone expedition" : "richest expedition",
                                  Feat::Unit::Points, score.points}});
            }
        }
        return feats;
    }

    /// No turn is wrong where there are crystals to look for.
    Review review(const FloorRecord& record, const View& view) const override {
        return {reviewRoute(record, view).shortest};
    }

private:
    void runPredicted(World& world, const Inputs& inputs, Events& events) const override {
        walk(world, inputs, speedAmongWebs);
        flyBolts(world, events);
        pullTriggers(world, inputs, events);
        pickups::leaveByExits(world, events);
    }

    void buildFloor(World& world) const override {
        const ExpeditionLevel level = buildLevel(world.options, world.stage.floor);
        world.stage.theme = levels.at(static_cast<std::size_t>(world.stage.floor - 1)).theme;
        world.stage.endsAt = world.stage.startsAt + secondsToTicks(level.seconds);
        pickups::addMaze(world, level.layout);
        pickups::addLamps(world, 0, level.layout);
        for (const auto& [place, reserve] : level.placements) {
            spawn(world, {0, positionOf(place)}, reserve);
            if (reserve.kind == kind::beast) {
                const int crystals = static_cast<int>(level.layout.coins.size());
                world.stage.shared.set(Guardian{std::min(crystalsToWakeBeast, crystals / 2), 1000});
            }
        }
    }

    void closeFloor(World& world) const override { endSearch(world); }

    void equip(World& world, Seat seat) const override {
        if (world.table<Fighter>().find(seat) == nullptr) {
            world.table<Fighter>().set(seat, freshFighter());
        }
        world.table<Fighter>().at(seat).health = combatTuning.fullHealth;
    }

    void referee(World& world, const Inputs& inputs, Events& events) const override {
        if (world.tick == world.stage.startsAt + 1) {
            callUpReserves(world);
        }
        clearTraces(world);
        if (world.stage.racingAt(world.tick)) {
            resolveShots(world, inputs, events);
            takeBoltHits(world, events);
            for (const EntityId dead : runEnemies(world, events)) {
                dropLoot(world, dead);
            }
            rememberPlaces(world);
            restartFallen(world, events, [&](Seat /*seat*/) { return world.start; });
            pickUpItems(world, events);
            tendGuardian(world, events);
        }
        obeyOrders(world, inputs, events);
        countCrystals(world);
    }

    Tick ticksToFollow(Tick /*taken*/) const override { return followTicks; }
    bool needsFinisher(const World& /*world*/) const override { return true; }

    int pointsFor(const World& world, Seat seat, int place) const override {
        return world.scores.at(seat).coins + (place == 1 ? firstAtChestBonus : 0);
    }
};

} // namespace

const Mode& mode() {
    static const ExpeditionMode instance;
    return instance;
}

} // namespace mazerace::expedition
