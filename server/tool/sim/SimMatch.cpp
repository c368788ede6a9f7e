#include "server/tool/sim/SimMatch.hpp"

namespace mazerace::tool {
namespace {

std::vector<Standing> bySeat(std::vector<Standing> standings) {
    std::ranges::sort(standings, {}, &Standing::seat);
    return standings;
}

} // namespace

void SimMatch::noteStep(const Mode& played, const World& world, const Events& events) {
    if (happened(events, event::floorEnded)) {
        floors.push_back({world.tick - world.stage.startsAt, bySeat(played.floorStandings(world))});
    }
}

void SimMatch::noteEnd(const Mode& played, const World& world) {
    seed = world.options.seed;
    mode = played.name();
    ticks = world.tick;
    hash = hashOf(world);
    standings = bySeat(played.matchStandings(world));
}

} // namespace mazerace::tool
