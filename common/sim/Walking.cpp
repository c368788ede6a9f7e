#include "common/sim/Walking.hpp"

#include "common/maze/movement/SlideMovement.hpp"

namespace mazerace {

bool canStand(const World& world, const Transform& place) {
    return place.maze < std::ssize(world.mazes) &&
           CollisionDisc(world.tuning.bodyRadiusPixels).fits(world.mask(place.maze), pixelOf(place.position));
}

void walk(World& world, const Inputs& inputs, int (*speedAt)(const World&, const Transform&)) {
    const CollisionDisc body(world.tuning.bodyRadiusPixels);
    forEachFreeRacer(world, [&](Seat seat, Walker&) {
        Transform& racer = world.transforms.at(seat);
        racer.position =
            slide(world.mask(racer.maze), body, racer.position,
                  velocityOf(inputs[seat], speedAt != nullptr ? speedAt(world, racer) : world.tuning.speed));
    });
}

} // namespace mazerace
