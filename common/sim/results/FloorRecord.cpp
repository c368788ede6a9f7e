#include "common/sim/results/FloorRecord.hpp"

namespace mazerace {

void FloorRecorder::update(const World& world, const Events& events) {
    if (std::exchange(m_floor, world.stage.floor) != world.stage.floor) {
        m_trails.clear();
        m_lastSteps.clear();
        m_milestones.clear();
    }
    addMilestones(m_milestones, events);
    if (world.tick < world.stage.startsAt || world.tick > world.stage.endsAt) {
        return;
    }
    m_lastSteps.resize(seatsUsed(world), {.maze = Transform::nowhere});
    const Tick tick = (world.tick - world.stage.startsAt) / RouteStep::tickStep * RouteStep::tickStep;
    for (const auto& walker : world.walkers) {
        if (world.scores.at(walker.id).finishedAt.value_or(world.tick) < world.tick) {
            continue;
        }
        const Transform& racer = world.transforms.at(walker.id);
        const bool goal = std::ranges::any_of(events, [&](const Event& event) {
            return event.seat == walker.id && (event.kind == event::coinTaken || event.kind == event::finished);
        });
        const RouteStep step{tick, racer.maze, tileOf(racer.position), goal};
        RouteStep& last = m_lastSteps[static_cast<std::size_t>(walker.id)];
        if (last.maze == step.maze && last.tile == step.tile && !goal) {
            continue;
        }
        last = step;
        if (Trail& trail = m_trails[walker.id]; trail.size() < FloorRecord::maxSteps / world.scores.size()) {
            trail.push_back(step);
        }
    }
}

void FloorRecorder::resume(const FloorRecord& record) {
    m_floor = record.floor;
    m_trails = record.trails;
    for (const auto& [seat, trail] : m_trails) {
        m_lastSteps.resize(static_cast<std::size_t>(seat) + 1, {.maze = Transform::nowhere});
        if (!trail.empty()) {
            m_lastSteps.back() = trail.back();
        }
    }
}

FloorRecord FloorRecorder::record(const World& world) const {
    FloorRecord record = floorOf(world);
    record.trails = m_trails;
    record.milestones = m_milestones;
    return record;
}

FloorRecord floorOf(const World& world) {
    FloorRecord record{.floor = world.stage.floor};
    for (const auto& mask : world.mazes) {
        record.mazes.push_back({mask, world.arrivals.at(record.mazes.size())});
    }
    addThings(record, propsOf(world));
    return record;
}

void addThings(FloorRecord& record, const std::vector<Prop>& props) {
    for (const Prop& prop : props) {
        if (const ThingType& type = typeOf(prop.thing.kind);
            !type.moves && (prop.takenBy == 0 || type.goal != ThingType::Goal::No)) {
            record.mazes.at(static_cast<std::size_t>(prop.maze)).things.push_back(prop.thing);
        }
    }
}

void addMilestones(Events& milestones, const Events& events) {
    for (const Event& event : events) {
        const EventType& type = eventTypeOf(event.kind);
        if (type.milestone && type.audience == EventType::Audience::Everyone &&
            milestones.size() < FloorRecord::maxMilestones &&
            std::ranges::count(milestones, event.kind, &Event::kind) < FloorRecord::maxMilestonesOfAKind) {
            milestones.push_back(event);
        }
    }
}

} // namespace mazerace
