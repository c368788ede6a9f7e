#include "common/game/expedition/ExpeditionMode.hpp"

#include "common/game/FloorMode.hpp"
#include "common/game/MazeIndex.hpp"
#include "common/game/RouteReview.hpp"
#include "common/game/combat/Enemies.hpp"
#include "common/game/combat/Guns.hpp"
#include "common/game/combat/Health.hpp"
#include "common/game/expedition/Inventory.hpp"
#include "common/game/expedition/Level.hpp"
#include "common/game/expedition/Loot.hpp"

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

constexpr ModeTraits expeditionTraits{.pitch = "Fight through the ruins for crystals. Spend them, or bank them.",
                                      .floorWord = "level",
                                      .coinWord = "crystal",
                                      .exitWord = "chest",
                                      .floorNames = levelNames,
                                      .endings = endings,
                                      .tuning = tuning,
                                      .armed = true,
                                      .hasInventory = true,
                                      .hasEnemies = true,
                                      .saves = true,
                                      .cost = {.cells = 30,
                                               .playerMicros = 700,
                                               .matchMicros = 2200,
                                               .botMicros = 1800,
                                               .matchKibibytes = 2000,
                                               .botKibibytes = 700}};

/// Only now is it known how many are playing.
void callUpReserves(World& world) {
    const auto players = std::max(static_cast<int>(world.walkers.size()), 1);
    for (const auto& [id, reserve] : std::exchange(world.reserves, {})) {
        const Vec position = world.transforms.at(id).position;
        world.transforms.erase(id);
        if (reserve.fewestPlayers <= players && isEnemy(reserve.kind)) {
            spawnEnemy(world, reserve.kind, position, reserve.pack);
        } else if (reserve.fewestPlayers <= players) {
            spawnItem(world, reserve.kind, position);
        }
    }
}

void tendGuardian(World& world) {
    Guardian& guardian = world.stage.guardian;
    for (auto& [id, enemy] : world.enemies) {
        if (enemy.kind == Thing::Kind::Beast) {
            guardian.healthPerMille = (enemy.health * 1000 + enemy.fullHealth - 1) / std::max(enemy.fullHealth, 1);
            if (enemy.phase == 0 && guardian.wakesAfter == 0) {
                wakeBoss(enemy, world.tick);
            }
        }
    }
}

/// A player's coins are the crystals carried, and then those that went into the chest.
void countCrystals(World& world) {
    for (auto& [seat, fighter] : world.fighters) {
        Score& score = world.scores.at(seat);
        if (score.finishedAt.value_or(world.tick) == world.tick) {
            score.coins = fighter.kit.countOf(Thing::Kind::Crystal);
        }
        if (score.finishedAt == world.tick) {
            bankCrystals(fighter.kit);
        }
    }
}

bool reachedEnding(const World& world, Seat seat) {
    return world.stage.floor == std::ssize(levels) && world.scores.at(seat).finishedAt;
}

class ExpeditionMode final : public FloorMode {
public:
    std::string_view name() const override { return modeName; }
    const ModeTraits& traits() const override { return expeditionTraits; }
    bool listed() const override { return true; }
    int rulesVersion() const override { return expedition::rulesVersion; }
    int movementVersion() const override { return expedition::movementVersion; }

    std::vector<Layout> layoutsOf(const MatchOptions& options, int floor) const override {
        return {buildLevel(options, floor).layout};
    }

    Events predict(World& world, const Inputs& inputs) const override {
        Events events;
        ++world.tick;
        walk(world, inputs);
        flyBolts(world, events);
        pullTriggers(world, inputs, events);
        leaveByExits(world, events);
        return events;
    }

    std::vector<Standing> matchStandings(const World& world) const override {
        std::vector<Standing> rows = standingsByPoints(world);
        for (Standing& row : rows) {
            const Kit& kit = world.fighters.at(row.seat).kit;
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
    World buildFloor(const MatchOptions& options, int floor, Tick tick) const override {
        const Level level = buildLevel(options, floor);
        const Layout& layout = level.layout;
        const Tick startsAt = tick + countdownTicks;
        World world{.options = options,
                    .tuning = tuning,
                    .tick = tick,
                    .mazes = {layout.mask},
                    .board = options.map ? options.map->content->board : nullptr,
                    .start = {0, positionOf(layout.start)}};
        world.stage = {.floor = floor,
                       .floorCount = expeditionTraits.floorCount(options.floors),
                       .theme = levels.at(static_cast<std::size_t>(floor - 1)).theme,
                       .startsAt = startsAt,
                       .endsAt = startsAt + secondsToTicks(level.seconds)};
        spawn(world, world.exits, {0, positionOf(layout.exit)}, {});
        for (const Lamp& lamp : layout.lamps) {
            spawn(world, world.lights, {0, positionOf(lamp.place)}, {lamp.colour, lamp.radius});
        }
        for (const auto& [place, reserve] : level.placements) {
            spawn(world, world.reserves, {0, positionOf(place)}, reserve);
            if (reserve.kind == Thing::Kind::Beast) {
                world.stage.guardian = {std::min(crystalsToWakeBeast, static_cast<int>(layout.coins.size()) / 2), 1000};
            }
        }
        world.indexes.push_back(std::make_shared<const MazeIndex>(world, 0));
        return world;
    }

    void equip(World& world, Seat seat) const override {
        if (world.fighters.find(seat) == nullptr) {
            world.fighters.set(seat, freshFighter());
        }
        world.fighters.at(seat).health = tuning.fullHealth;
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
            restartFallen(world);
            pickUpItems(world, events);
            tendGuardian(world);
        }
        obeyOrders(world, inputs);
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
