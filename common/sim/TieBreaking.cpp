#include "common/sim/TieBreaking.hpp"

#include "common/base/Random.hpp"
#include "common/sim/Walking.hpp"

namespace mazerace {

std::vector<Claimant> freeRacersOf(World& world) {
    std::vector<Claimant> racers;
    forEachFreeRacer(world, [&](Seat seat, Walker&) { racers.push_back({seat, world.transforms.at(seat).position}); });
    return racers;
}

Seat settleClaim(const World& world, EntityId id, Vec place, std::vector<Claimant> claimants) {
    const auto distance = [&](const Claimant& player) { return lengthSquared(player.position - place); };
    const std::int64_t least = distance(std::ranges::min(claimants, {}, distance));
    std::erase_if(claimants, [&](const Claimant& player) { return distance(player) > least; });
    return claimants.size() == 1 ? claimants.front().seat
                                 : Random(world.options.seed, "lots", world.stage.floor, id).pick(claimants).seat;
}

} // namespace mazerace
