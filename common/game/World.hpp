// The whole state of a match, as a value: copy it, step the copy, and compare hashes.
// A client has a World too, holding only what its View told it.
#pragma once

#include "common/game/Chore.hpp"
#include "common/game/Components.hpp"
#include "common/game/MatchOptions.hpp"
#include "common/game/Stage.hpp"
#include "common/game/Table.hpp"
#include "common/game/Tuning.hpp"
#include "common/game/combat/Actors.hpp"
#include "common/game/flight/Ship.hpp"
#include "common/game/haunt/Cast.hpp"
#include "common/maze/PixelMask.hpp"

#include <memory>

namespace mazerace {

class MazeIndex;

/// Walks that enemies have asked for, each from the far end back.
struct RouteSearch {
    struct Request {
        EntityId id = 0;
        Pixel from;
        Pixel to;

        static auto fields(auto& self) { return std::tie(self.id, self.from, self.to); }
    };

    using Routes = std::vector<std::vector<Pixel>>;

    Tick dueAt = 0;
    std::vector<Request> requests;
    std::shared_ptr<Chore<Routes>> chore; ///< Follows from the rest.
};

struct World {
    MatchOptions options;
    Tuning tuning;
    Tick tick = 0; ///< The last tick that was simulated.
    Stage stage;
    bool over = false;

    /// Walls never change during a floor, so copies of the world share them.
    std::vector<std::shared_ptr<const PixelMask>> mazes;
    std::vector<std::shared_ptr<const MazeIndex>> indexes; ///< For each maze. A client has none.
    std::shared_ptr<const Board> board;                    ///< The first maze's painting, if it has one.
    Transform start;                                       ///< Where racers begin this floor.

    /// From the end of a floor, if another may follow: that floor at its first tick, with nobody in it.
    std::shared_ptr<Chore<World>> nextFloor;
    RouteSearch search;

    EntityId nextId = maxSeats;
    Table<Transform> transforms;
    Table<Walker> walkers;
    Table<Score> scores;
    Table<Tally> tallies;
    Table<Coin> coins;
    Table<Teleporter> teleporters;
    Table<Exit> exits;
    Table<Spikes> spikes;
    Table<Glow> lights;

    Table<Fighter> fighters;
    Table<Reserve> reserves;
    Table<Item> items;
    Table<Enemy> enemies;
    Table<Past> pasts;
    Table<Bolt> bolts;
    Table<Shot> shots;
    Table<Web> webs;

    Table<Ship> ships;
    Table<Door> doors;
    Table<Prize> prizes;
    Table<Post> posts;

    Table<Rover> rovers;
    Table<Hunted> hunted;
    Table<MazeDot> dots;
    Table<MazeGhost> ghosts;
    Table<Lair> lairs;

    const PixelMask& mask(int maze) const { return *mazes.at(static_cast<std::size_t>(maze)); }

    /// Where this maze's exit is.
    Vec exitOf(int maze) const;
};

/// Calls `visit(name, table)`. Saves know the tables by these names. A new one goes at the end. Haunt has no
/// saves, so its tables are left out.
template <typename AnyWorld, typename Visit>
void forEachTable(AnyWorld& world, const Visit& visit) {
    visit("transforms", world.transforms);
    visit("walkers", world.walkers);
    visit("scores", world.scores);
    visit("tallies", world.tallies);
    visit("coins", world.coins);
    visit("teleporters", world.teleporters);
    visit("exits", world.exits);
    visit("spikes", world.spikes);
    visit("lights", world.lights);
    visit("fighters", world.fighters);
    visit("reserves", world.reserves);
    visit("items", world.items);
    visit("enemies", world.enemies);
    visit("pasts", world.pasts);
    visit("bolts", world.bolts);
    visit("shots", world.shots);
    visit("webs", world.webs);
    visit("ships", world.ships);
    visit("doors", world.doors);
    visit("prizes", world.prizes);
    visit("posts", world.posts);
}

template <typename Component>
EntityId spawn(World& world, Table<Component>& table, const Transform& place, Component component) {
    const EntityId id = world.nextId++;
    world.transforms.set(id, place);
    table.set(id, std::move(component));
    return id;
}

/// Removes the entities for which `gone(id, component)` is true. It may change the component.
template <typename Component, typename Gone>
void despawnIf(World& world, Table<Component>& table, const Gone& gone) {
    std::vector<EntityId> ids;
    for (auto& [id, component] : table) {
        if (gone(id, component)) {
            ids.push_back(id);
        }
    }
    for (const EntityId id : ids) {
        table.erase(id);
        world.transforms.erase(id);
    }
}

/// One more than the highest seat.
inline std::size_t seatsUsed(const World& world) {
    return world.scores.empty() ? 0 : static_cast<std::size_t>(std::prev(world.scores.end())->id) + 1;
}

/// Its racers' rows, and the walls around them. For the server's world.
void prefetch(const World& world);

/// Sixteen hex digits that cover everything that can decide the rest of the match.
std::string hashOf(const World& world);

/// The same without the walls, which are most of the work and never change during a floor. Replays store these.
std::string stateHashOf(const World& world);

/// Rules say what happened; sound, effects and logs only listen.
struct Event {
    enum class Kind {
        FloorStarted,
        CoinTaken,
        QuotaMet,
        Stunned,
        Teleported,
        Finished,
        FloorEnded,
        MatchEnded,
        Fired,
        Struck,
        Hit,        ///< A shot hit an enemy.
        Checkpoint, ///< A ship passed a door.
        OrbEaten,
    };

    Kind kind = Kind::FloorStarted;
    Seat seat = -1; ///< For the kinds that happen to one racer.
    int amount = 0; ///< Where a gun was aimed, how hard a bolt struck, which enemy was hit, or a prize's rank.

    friend bool operator==(const Event&, const Event&) = default;
};

using Events = std::vector<Event>;

} // namespace mazerace
