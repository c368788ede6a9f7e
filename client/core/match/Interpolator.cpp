#include "client/core/match/Interpolator.hpp"

namespace mazerace::client {

void Interpolator::add(const View& view) {
    constexpr Tick keptTicks = secondsToTicks(2);
    if (const std::pair place(view.stage.floor, view.maze); std::exchange(m_floorAndMaze, place) != place) {
        m_sightings.clear();
    }
    std::erase_if(m_sightings, [&](const Sighting& old) { return old.tick < view.tick - keptTicks; });
    Sighting& sighting = m_sightings.emplace_back(Sighting{.tick = view.tick, .lap = view.lap()});
    std::ranges::copy_if(view.things, std::back_inserter(sighting.things), [](const Thing& thing) {
        return typeOf(thing.kind).moves && typeOf(thing.kind).predictedAs == nullptr;
    });
}

std::vector<SceneThing> Interpolator::thingsAt(double tick) const {
    const auto next = std::ranges::find_if(m_sightings, [&](const Sighting& each) { return each.tick > tick; });
    if (next == m_sightings.begin()) {
        return {};
    }
    return thingsBetween(*std::prev(next), next != m_sightings.end() ? *next : m_sightings.back(), tick);
}

std::vector<SceneThing> thingsBetween(const Sighting& before, const Sighting& after, double tick) {
    const Tick gap = std::max(1, after.tick - before.tick);
    std::vector<SceneThing> things;
    for (const Thing& thing : before.things) {
        const Thing* later = typeOf(thing.kind).predictedAs == nullptr ? findById(after.things, thing.id) : nullptr;
        const Vec to = later != nullptr ? before.lap.nearest(later->position, thing.position) : thing.position;
        const SceneRacer motion = racerBetween(thing.position, to, gap, (tick - before.tick) / gap);
        things.push_back({thing, before.tick, static_cast<float>(tick - before.tick), motion.feet, motion.velocity});
    }
    return things;
}

SceneRacer racerBetween(Vec from, Vec to, Tick ticks, double share) {
    const Spot start = spotOf(from);
    const Spot move = within(from, to, std::min(ticks, ticksPerSecond) * tileUnits / 2) ? spotOf(to - from) : Spot{};
    const auto part = static_cast<float>(std::clamp(share, 0.0, 1.0));
    const float perSecond = static_cast<float>(ticksPerSecond) / static_cast<float>(ticks);
    return {.feet = {start.x + move.x * part, start.y + move.y * part},
            .velocity = {move.x * perSecond, move.y * perSecond}};
}

} // namespace mazerace::client
