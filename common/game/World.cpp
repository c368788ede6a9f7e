#include "common/game/World.hpp"

#include "common/game/MazeIndex.hpp"
#include "common/maze/Generators.hpp"

namespace mazerace {
namespace {

void add(Hasher& hasher, std::initializer_list<std::int64_t> numbers) {
    for (const std::int64_t number : numbers) {
        hasher.add(number);
    }
}

constexpr int flag(bool value) {
    return value ? 1 : 0;
}

void add(Hasher& hasher, const Transform& transform) {
    add(hasher, {transform.maze, transform.position.x, transform.position.y});
}

void add(Hasher& hasher, const Walker& walker) {
    add(hasher, {walker.stunnedAt.value_or(-1), walker.departedAt.value_or(-1), walker.charge});
}

void add(Hasher& hasher, const Score& score) {
    add(hasher, {score.coins, score.teleports, score.finishedAt.value_or(-1), score.points, flag(score.away)});
}

void add(Hasher& hasher, const Tally& tally) {
    add(hasher,
        {flag(tally.left), tally.idleTicks, tally.floorsFinished, tally.floorPlace, tally.floorPoints, tally.placeSum});
}

void add(Hasher& hasher, const Coin& coin) {
    hasher.add(static_cast<std::int64_t>(coin.takenBy));
}

void add(Hasher& hasher, const Teleporter& teleporter) {
    add(hasher, teleporter.destination.value_or(Transform{Transform::nowhere}));
}

void add(Hasher& /*hasher*/, const Exit& /*exit*/) {}

void add(Hasher& hasher, const Spikes& spikes) {
    hasher.add(spikes.phase);
}

template <typename Component>
void addTable(Hasher& hasher, const Table<Component>& table) {
    hasher.add(static_cast<std::int64_t>(table.size()));
    for (const auto& [id, component] : table) {
        hasher.add(id);
        add(hasher, component);
    }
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
    add(hasher, {world.tick, flag(world.over), world.nextId});
    add(hasher, {stage.floor, stage.floorCount, stage.theme, stage.quota, stage.startsAt, stage.endsAt});
    addTable(hasher, world.transforms);
    addTable(hasher, world.walkers);
    addTable(hasher, world.scores);
    addTable(hasher, world.tallies);
    addTable(hasher, world.coins);
    addTable(hasher, world.teleporters);
    addTable(hasher, world.exits);
    addTable(hasher, world.spikes);
    return hasher.shortHex();
}

} // namespace mazerace
