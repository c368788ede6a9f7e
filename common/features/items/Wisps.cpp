#include "common/features/items/Wisps.hpp"

#include "common/sim/Walking.hpp"

namespace mazerace::items {
namespace {

void forEachWisp(const World& world, const auto& visit) {
    for (const auto& [seat, walker] : world.walkers) {
        if (isWisp(world.scores.at(seat), world.stage, world.tick)) {
            visit(seat);
        }
    }
}

} // namespace

void flyWisps(World& world, const Inputs& inputs) {
    forEachWisp(world, [&](Seat seat) {
        Transform& wisp = world.transforms.at(seat);
        const Vec first = centreOf(Tile{});
        const Vec last = centreOf(world.mask(wisp.maze).size() - Tile{1, 1});
        const Vec to = wisp.position + velocityOf(inputs[seat], wispSpeed);
        wisp.position = {std::clamp(to.x, first.x, last.x), std::clamp(to.y, first.y, last.y)};
    });
}

void hopWisps(World& world, const Inputs& inputs, Events& events) {
    forEachWisp(world, [&](Seat seat) {
        Pocket& pocket = world.table<Pocket>().at(seat);
        if (inputs[seat].hands.order.verb != verb::use || pocket.readyAt != 0) {
            return;
        }
        std::vector<Transform> racers;
        for (const auto& [rival, score] : world.scores) {
            if (!score.away && inMaze(world, rival)) {
                racers.push_back(world.transforms.at(rival));
            }
        }
        // It goes on from the last of those whom it is lighting, so that a pack is one stop.
        Transform& wisp = world.transforms.at(seat);
        const auto lit = std::ranges::find_if(racers.rbegin(), racers.rend(), [&](const Transform& racer) {
            return racer.maze == wisp.maze && within(racer.position, wisp.position, wispRadius);
        });
        if (!racers.empty()) {
            wisp = lit.base() != racers.end() ? *lit.base() : racers.front();
            pocket.readyAt = world.tick + rollTicks;
            events.push_back({event::respawned, seat});
        }
    });
}

std::vector<Prop> wispsOf(const World& world) {
    std::vector<Prop> wisps;
    forEachWisp(world, [&](Seat seat) {
        const Transform& place = world.transforms.at(seat);
        wisps.push_back({place.maze, {seat, kind::wisp, Thing::rounded(place.position)}});
    });
    return wisps;
}

} // namespace mazerace::items
