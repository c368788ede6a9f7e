// What one racer may know at one tick. With the tiles revealed so far it is all that a client or a bot ever gets.
#pragma once

#include "common/game/KnownMaze.hpp"
#include "common/game/World.hpp"
#include "common/game/combat/Details.hpp"

#include <map>

namespace mazerace {

/// Calls `visit(prop)` for each fixed object, in the order of their ids.
template <typename Visit>
void forEachProp(const World& world, const Visit& visit) {
    Table<Coin>::Cursor coins(world.coins);
    Table<Spikes>::Cursor traps(world.spikes);
    Table<Teleporter>::Cursor teleporters(world.teleporters);
    Table<Exit>::Cursor exits(world.exits);
    Table<Glow>::Cursor lights(world.lights);
    Table<Door>::Cursor doors(world.doors);
    for (const auto& [id, place] : world.transforms) {

        if (const Coin* coin = coins.find(id)) {
            visit(Prop{place.maze, {id, Thing::Kind::Coin, place.position}, coin->takenBy});
        } else if (const Spikes* spikes = traps.find(id)) {
            visit(Prop{place.maze, {id, Thing::Kind::Spikes, place.position, spikes->phase}});
        } else if (teleporters.find(id) != nullptr) {
            visit(Prop{place.maze, {id, Thing::Kind::Teleporter, place.position}});
        } else if (exits.find(id) != nullptr) {
            visit(Prop{place.maze, {id, Thing::Kind::Exit, place.position}});
        } else if (const Glow* glow = lights.find(id)) {
            visit(Prop{place.maze, {id, Thing::Kind::Lamp, place.position, glow->detail()}});
        } else if (const Door* door = doors.find(id)) {
            visit(Prop{place.maze, {id, Thing::Kind::Door, place.position, door->detail()}});
        }
    }
}

/// Whether there is anything for forEachActor().
inline bool hasActors(const World& world) {
    return !(world.items.empty() && world.enemies.empty() && world.bolts.empty() && world.shots.empty() &&
             world.webs.empty() && world.prizes.empty() && world.lairs.empty());
}

/// Calls `visit(prop)` for all that comes and goes during a floor, in the order of their ids.
template <typename Visit>
void forEachActor(const World& world, const Visit& visit) {
    if (!hasActors(world)) {
        return;
    }
    Table<Enemy>::Cursor enemies(world.enemies);
    Table<Item>::Cursor items(world.items);
    Table<Bolt>::Cursor bolts(world.bolts);
    Table<Shot>::Cursor shots(world.shots);
    Table<Web>::Cursor webs(world.webs);
    Table<Prize>::Cursor prizes(world.prizes);
    Table<MazeDot>::Cursor dots(world.dots);
    Table<MazeGhost>::Cursor ghosts(world.ghosts);
    for (const auto& [id, place] : world.transforms) {
        const Vec position = Thing::rounded(place.position);
        if (const MazeDot* dot = dots.find(id)) {
            visit(Prop{place.maze, {id, dot->orb ? Thing::Kind::Orb : Thing::Kind::Dot, position}});
        } else if (const MazeGhost* ghost = ghosts.find(id)) {
            visit(Prop{place.maze, {id, Thing::Kind::Ghost, position, ghost->look.detail()}});
        } else if (const Enemy* enemy = enemies.find(id)) {
            visit(Prop{place.maze, {id, enemy->kind, position, EnemyLook::of(*enemy, world.tick).detail()}});
        } else if (const Item* item = items.find(id)) {
            visit(Prop{place.maze, {id, item->kind, position}, item->takenBy});
        } else if (const Bolt* bolt = bolts.find(id)) {
            visit(Prop{place.maze, {id, Thing::Kind::Bolt, position, detailOf(*bolt)}});
        } else if (const Shot* shot = shots.find(id)) {
            visit(Prop{place.maze, {id, Thing::Kind::Shot, position, detailOf(*shot)}});
        } else if (const Web* web = webs.find(id)) {
            visit(Prop{place.maze, {id, Thing::Kind::Web, position, web->goneAt}});
        } else if (const Prize* prize = prizes.find(id)) {
            visit(Prop{place.maze, {id, prize->kind, position, prize->detail()}, prize->takenBy});
        }
    }
}

/// Where there are prizes and doors to take in turn, it points to the next of those, and among dots to the nearest.
struct ExitClue {
    Vec from; ///< Where the racer stood, which prediction has since left behind.
    Bearing bearing = 0;

    friend bool operator==(const ExitClue&, const ExitClue&) = default;
};

struct SeatScore {
    Seat seat = 0;
    Score score;

    friend bool operator==(const SeatScore&, const SeatScore&) = default;
};

struct View {
    Tick tick = 0;
    Seat seat = 0;
    Tuning tuning;
    Stage stage;
    int maze = 0;
    Tile mazeSize;
    Vec position;
    Walker walker;
    ExitClue exit;
    std::vector<Thing> things;     ///< In the racer's maze, by id.
    std::vector<SeatScore> scores; ///< Everyone's, by seat.
    std::optional<Fighter> fighter;
    std::optional<Ship> ship;
    std::optional<Rover> rover;
    Noises noises;
    Tick ticksPredicted = 0; ///< How much older than `tick` all is that cannot be predicted, such as enemies.

    /// The own racer's.
    const Score& score() const;
    Lap lap() const { return {tuning.wraps ? mazeSize.x : 0}; }

    friend bool operator==(const View&, const View&) = default;
};

/// The mazes of one floor, as far as a racer knows them.
class Atlas {
public:
    /// The maze that this view is in. A new floor forgets the old one.
    const std::shared_ptr<KnownMaze>& enter(const View& view);

    int tileCount() const;

private:
    int m_floor = 0;
    std::map<int, std::shared_ptr<KnownMaze>> m_mazes;
};

/// A world of one racer and the objects that it knows of, for prediction to step.
World worldFromView(const View& view, const KnownMaze& maze);

/// The view again, brought up to a world that was made from it and then stepped.
View viewAfter(View view, const World& predicted);

} // namespace mazerace
