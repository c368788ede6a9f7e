// Which racers are on which things, without a search through all of either.
#pragma once

#include "common/sim/MazeIndex.hpp"
#include "common/sim/Walking.hpp"

namespace mazerace::pickups {

constexpr auto everyone = [](Seat /*seat*/) { return true; };

/// Calls `touch(seat, id, component)` for each entity of a table and each free racer who is `keen` and within its
/// radius. It is for what the floor began with.
template <typename Component, typename Keen, typename Touch>
void forEachTouch(World& world, ThingKind kind, int radius, const Keen& keen, const Touch& touch) {
    struct Toucher {
        Seat seat;
        int maze;
        int x;
        int y;
    };
    std::array<Toucher, maxSeats> storage; // Left unset, since few of them are used.
    std::size_t count = 0;
    forEachFreeRacer(world, [&](Seat seat, Walker&) {
        const Transform& racer = world.transforms.at(seat);
        if (keen(seat) && (world.indexes.empty() ||
                           world.indexes[static_cast<std::size_t>(racer.maze)]->isNear(kind, racer.position))) {
            storage.at(count++) = {seat, racer.maze, racer.position.x, racer.position.y};
        }
    });
    Table<Component>& table = world.table<Component>();
    for (auto row = table.begin(); count > 0 && row != table.end(); ++row) {
        const Transform place = world.transforms.at(row->id);
        for (const Toucher& racer : std::span(storage).first(count)) {
            if (racer.maze == place.maze && within(place.position, Vec{racer.x, racer.y}, radius)) {
                touch(racer.seat, row->id, row->component);
            }
        }
    }
}

} // namespace mazerace::pickups
