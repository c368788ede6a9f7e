// The whole state of a match, as a value: copy it, step the copy, and compare hashes.
// A client has a World too, holding only what its View told it.
#pragma once

#include "common/sim/DeferredTask.hpp"
#include "common/sim/Stage.hpp"
#include "common/sim/mode/ModeTraits.hpp"

#include <any>

namespace mazerace {

class MazeIndex;

// Compiled once, and not in every file that holds a world.
extern template class Table<Transform>;
extern template class Table<Walker>;
extern template class Table<Score>;
extern template class Table<MatchTotals>;

struct World {
    /// With an empty table, or a first value, of each component that the mode declares.
    explicit World(const ModeTraits& mode = traitsOf({}));

    const ModeTraits* traits;
    MatchOptions options;
    Tuning tuning;
    Tick tick = 0; ///< The last tick that was simulated.
    Stage stage;
    bool over = false;
    std::optional<Tick> confirmedAt; ///< Only in a client's: the tick of the view that it was made from.

    /// Walls never change during a floor, so copies of the world share them.
    std::vector<std::shared_ptr<const PixelMask>> mazes;
    std::vector<std::shared_ptr<const MazeIndex>> indexes; ///< For each maze. A client has none.
    std::vector<Tile> arrivals;                            ///< For each maze: where racers come into it.
    std::shared_ptr<const PaintedBoard> board;             ///< The first maze's painting, if it has one.
    Transform start;                                       ///< Where racers begin this floor.

    /// From the end of a floor, if another may follow: that floor at its first tick, with nobody in it.
    std::shared_ptr<DeferredTask<World>> nextFloor;
    /// Short work that the rules have begun. It follows from the components, so a save has none.
    std::shared_ptr<DeferredTask<std::any>> task;

    EntityId nextId = maxSeats;
    Table<Transform> transforms;
    Table<Walker> walkers;
    Table<Score> scores;
    Table<MatchTotals> totals;
    ComponentSet<AnyTable> tables;
    ComponentValues secrets; ///< Of the floor. What everyone may know of it is in the stage.

    /// These throw for a component that the mode does not declare, so that none can escape the hash.
    template <typename T>
    Table<T>& table() {
        return static_cast<Table<T>&>(tables.at(T::declaration));
    }
    template <typename T>
    const Table<T>& table() const {
        return static_cast<const Table<T>&>(tables.at(T::declaration));
    }

    const PixelMask& mask(int maze) const { return *mazes.at(static_cast<std::size_t>(maze)); }
};

template <typename Component>
EntityId spawn(World& world, const Transform& place, Component component) {
    const EntityId id = world.nextId++;
    world.transforms.set(id, place);
    world.table<Component>().set(id, std::move(component));
    return id;
}

/// Removes the entities for which `gone(id, component)` is true. It may change the component.
template <typename Component, typename Gone>
void despawnIf(World& world, const Gone& gone) {
    Table<Component>& table = world.table<Component>();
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

/// Adds to a list that is sorted by id: those that are `fixed` for the floor, or else all the others.
void addProps(const World& world, bool fixed, std::vector<Prop>& props);
std::vector<Prop> propsOf(const World& world);
/// What its owner and the spectators are told of a racer, besides what every mode has.
void copyComponents(const World& world, Seat seat, ComponentValues& into);

/// Calls `each(declaration, fields)` for every table and floor's value, in the order in which they are hashed.
using FieldsFunction = std::function<void(FieldVisitor&)>;
void forEachComponent(const World& world, const std::function<void(const Declaration&, const FieldsFunction&)>& each);

/// Its racers' rows, and the walls around them. For the server's world.
void prefetch(const World& world);

/// Sixteen hex digits that cover everything that can decide the rest of the match.
std::string hashOf(const World& world);
/// The same without the walls, which are most of the work and never change during a floor. Replays store these.
std::string stateHashOf(const World& world);

} // namespace mazerace
