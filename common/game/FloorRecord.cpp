#include "common/game/FloorRecord.hpp"

namespace mazerace {

void FloorRecorder::update(const World& world, const Events& events) {
    if (std::exchange(m_floor, world.stage.floor) != world.stage.floor) {
        m_trails.clear();
    }
    if (world.tick < world.stage.startsAt || world.tick > world.stage.endsAt) {
        return;
    }
    const Tick tick = (world.tick - world.stage.startsAt) / RouteStep::tickStep * RouteStep::tickStep;
    for (const auto& walker : world.walkers) {
        const Transform& racer = world.transforms.at(walker.id);
        const bool goal = std::ranges::any_of(events, [&](const Event& event) {
            return event.seat == walker.id &&
                   (event.kind == Event::Kind::CoinTaken || event.kind == Event::Kind::Finished);
        });
        const RouteStep step{tick, racer.maze, tileOf(racer.position), goal};
        Trail& trail = m_trails[walker.id];
        const bool moved = trail.empty() || trail.back().maze != step.maze || trail.back().tile != step.tile;
        if ((moved || goal) && trail.size() < FloorRecord::maxSteps / world.scores.size()) {
            trail.push_back(step);
        }
    }
}

FloorRecord FloorRecorder::record(const World& world) const {
    FloorRecord record = floorOf(world);
    record.trails = m_trails;
    return record;
}

FloorRecord floorOf(const World& world) {
    FloorRecord record{.floor = world.stage.floor};
    for (const auto& mask : world.mazes) {
        record.mazes.push_back({mask});
    }
    const auto mazeOf = [&](const Transform& place) -> FloorRecord::Maze& {
        return record.mazes.at(static_cast<std::size_t>(place.maze));
    };
    mazeOf(world.start).arrival = tileOf(world.start.position);
    for (const auto& teleporter : world.teleporters) {
        const Transform& destination = teleporter.component.destination.value();
        mazeOf(destination).arrival = tileOf(destination.position);
    }
    for (const auto& [id, place] : world.transforms) {
        if (const std::optional<Thing> thing = objectAsThing(world, id)) {
            mazeOf(place).things.push_back(*thing);
        }
    }
    return record;
}

} // namespace mazerace
