#include "common/game/World.hpp"

#include "common/game/MazeIndex.hpp"
#include "common/maze/Generators.hpp"

namespace mazerace {
namespace {

template <typename Value>
void add(Hasher& hasher, const Value& value) {
    if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
        hasher.add(static_cast<std::int64_t>(value));
    } else if constexpr (std::is_same_v<Value, std::optional<Tick>>) {
        add(hasher, value.value_or(-1));
    } else if constexpr (std::is_same_v<Value, std::optional<Side>>) {
        add(hasher, value ? static_cast<int>(*value) : -1);
    } else if constexpr (std::is_same_v<Value, std::optional<Transform>>) {
        add(hasher, value.value_or(Transform{Transform::nowhere}));
    } else if constexpr (std::ranges::range<Value>) {
        add(hasher, value.size());
        for (const auto& item : value) {
            add(hasher, item);
        }
    } else if constexpr (requires { Value::fields(value); }) {
        std::apply([&](const auto&... field) { (add(hasher, field), ...); }, Value::fields(value));
    } else {
        const auto& [first, second] = value; // A point, a row of a table or the like.
        add(hasher, first);
        add(hasher, second);
    }
}

template <typename... Values>
void addAll(Hasher& hasher, const Values&... values) {
    (add(hasher, values), ...);
}

} // namespace

Vec World::exitOf(int maze) const {
    for (const auto& exit : exits) {
        if (const Transform& place = transforms.at(exit.id); place.maze == maze) {
            return place.position;
        }
    }
    throw std::out_of_range("a maze has no exit");
}

void prefetch(const World& world) {
    const auto all = [](const auto&... tables) { (tables.prefetch(), ...); };
    all(world.walkers, world.scores, world.tallies, world.coins);
    for (const auto& walker : world.walkers) {
        const Transform& racer = world.transforms.at(walker.id);
        const PixelMask& mask = world.mask(racer.maze);
        forEachTile({3, 3},
                    [&](Tile offset) { prefetchObject(mask.shape(tileOf(racer.position) + offset - Tile{1, 1})); });
        world.indexes.at(static_cast<std::size_t>(racer.maze))->prefetch(racer.position);
    }
}

std::string hashOf(const World& world) {
    Hasher hasher("mazerace world");
    for (const auto& mask : world.mazes) {
        addToHash(hasher, *mask);
    }
    return hasher.add(stateHashOf(world)).shortHex();
}

std::string stateHashOf(const World& world) {
    Hasher hasher("mazerace state");
    const Stage& stage = world.stage;
    hasher.add(world.options.mode).add(world.options.seed);
    addAll(hasher, world.tick, world.over, world.nextId);
    addAll(hasher, stage.floor, stage.floorCount, stage.theme, stage.quota, stage.startsAt, stage.endsAt);
    addAll(hasher, world.transforms, world.walkers, world.scores, world.tallies, world.coins, world.teleporters,
           world.exits, world.spikes);
    // What a mode does not use is left out, so that a new table changes no older mode's hashes.
    if (!world.fighters.empty()) {
        addAll(hasher, stage.guardian, world.search.dueAt, world.search.requests);
        addAll(hasher, world.fighters, world.reserves, world.items, world.enemies, world.pasts, world.bolts,
               world.shots, world.webs);
    }
    if (!world.doors.empty()) {
        addAll(hasher, world.ships, world.doors, world.prizes, world.posts);
    }
    if (!world.lairs.empty()) {
        addAll(hasher, stage.dotsLeft, stage.frightEndsAt, world.rovers, world.hunted, world.dots, world.ghosts,
               world.lairs, world.pasts);
        for (const auto& [seat, score] : world.scores) {
            add(hasher, score.lives);
        }
    }
    return hasher.shortHex();
}

} // namespace mazerace
