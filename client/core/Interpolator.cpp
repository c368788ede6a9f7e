#include "client/core/Interpolator.hpp"

#include <numbers>

namespace mazerace::client {

void Interpolator::add(const View& view) {
    constexpr Tick keptTicks = secondsToTicks(2);
    if (const std::pair place(view.stage.floor, view.maze); std::exchange(m_floorAndMaze, place) != place) {
        m_sightings.clear();
    }
    std::erase_if(m_sightings, [&](const Sighting& old) { return old.tick < view.tick - keptTicks; });
    Sighting& sighting = m_sightings.emplace_back(Sighting{.tick = view.tick, .lap = view.lap()});
    std::ranges::copy_if(view.things, std::back_inserter(sighting.things),
                         [](const Thing& thing) { return thing.kind == Thing::Kind::Rival || isFleeting(thing.kind); });
    m_armed = view.fighter.has_value();
    m_flying = view.ship.has_value();
}

std::pair<const Sighting*, const Sighting*> Interpolator::around(double tick) const {
    const auto next = std::ranges::find_if(m_sightings, [&](const Sighting& each) { return each.tick > tick; });
    if (next == m_sightings.begin()) {
        return {};
    }
    return {&*std::prev(next), next != m_sightings.end() ? &*next : &m_sightings.back()};
}

Fray Interpolator::frayAt(double tick) const {
    const auto [before, after] = around(tick);
    return before != nullptr ? frayBetween(*before, *after, tick) : Fray{};
}

std::vector<SceneRacer> Interpolator::rivalsAt(double tick) const {
    const auto [earlier, later] = around(tick);
    if (earlier == nullptr) {
        return {};
    }
    const Sighting& before = *earlier;
    const Sighting& after = *later;
    const Tick gap = std::max(1, after.tick - before.tick);

    std::vector<SceneRacer> rivals;
    for (const Thing& rival : before.things) {
        if (rival.kind != Thing::Kind::Rival) {
            break;
        }
        const auto next = std::ranges::find(after.things, rival.id, &Thing::id);
        const Vec to = next != after.things.end() ? before.lap.nearest(next->position, rival.position) : rival.position;
        SceneRacer& racer = rivals.emplace_back(racerBetween(rival.position, to, gap, (tick - before.tick) / gap));
        racer.livery = rival.id;
        racer.stunned = (rival.detail & 1) != 0;
        racer.weapon = m_armed ? std::optional(weaponOfRival(rival.detail)) : std::nullopt;
        racer.ship = m_flying ? std::optional(sceneShipOf(shipOfRival(rival.detail))) : std::nullopt;
    }
    return rivals;
}

float radiansOf(Bearing bearing) {
    return static_cast<float>(bearing) * 2 * std::numbers::pi_v<float> / bearingSteps;
}

SceneShip sceneShipOf(const ShipLook& look) {
    return {.heading = radiansOf(look.heading),
            .thrusting = look.thrusting,
            .laden = look.laden,
            .bumps = look.bumps,
            .toWall = radiansOf(look.toWall),
            .bumpForce = static_cast<float>(look.bumpForce + 1) / (ShipLook::hardestBump + 1)};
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
