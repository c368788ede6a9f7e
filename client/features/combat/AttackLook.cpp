#include "client/features/combat/AttackLook.hpp"

#include "client/look/lighting/ShadowCaster.hpp"

namespace mazerace::client {
namespace {

constexpr float spokeGap = 8; ///< Along a zone's sides.

/// From a zone's middle line to its edge, or to the wall that comes first.
struct Spoke {
    Float2 hub;
    Float2 tip;
    float hubStrength = 0;
    float tipStrength = 0;
};

/// They go once round the zone.
std::vector<Spoke> spokesOf(const DangerZone& zone, const ViewContext& viewing) {
    const int capSteps = std::clamp(rounded(zone.radius * 0.7F), 4, 32);
    const int sideSteps = std::max(1, floored(zone.length / spokeGap));
    const float facing = radiansAlong(zone.ahead);
    std::vector<Spoke> spokes;
    spokes.reserve(2 * static_cast<std::size_t>(capSteps + sideSteps) + 1);
    const auto add = [&](float share, float turns) {
        const Float2 hub = zone.from + zone.ahead * (zone.length * share);
        const Float2 way = heading(facing + turns * fullTurn);
        const Float2 tip = hub + way * clearRun(*viewing.mask, hub, way, zone.radius);
        const float near = 1 - zone.paling * zone.length * share / boltRangePixels;
        spokes.push_back({hub, tip, std::sqrt(viewing.lit(hub)) * near, std::sqrt(viewing.lit(tip)) * near});
    };
    for (const float end : {1.0F, 0.0F}) {
        const float side = 0.25F - 0.5F * end;
        for (int step = 0; step < sideSteps; ++step) {
            add(mix(1 - end, end, real(step) / real(sideSteps)), side);
        }
        for (int step = 0; step < capSteps; ++step) {
            add(end, side + 0.5F * real(step) / real(capSteps));
        }
    }
    add(0, -0.25F);
    return spokes;
}

void addFill(Mesh& mesh, const Camera& camera, const std::vector<Spoke>& spokes, Rgba colour) {
    for (std::size_t index = 1; index < spokes.size(); ++index) {
        const Spoke& from = spokes[index - 1];
        const Spoke& to = spokes[index];
        const Vertex hub(camera.toWindow(from.hub), faded(colour, from.hubStrength));
        const Vertex tip(camera.toWindow(to.tip), faded(colour, to.tipStrength));
        if (hub.colour.a == 0 && tip.colour.a == 0) {
            continue;
        }
        mesh.addTriangle(hub, {camera.toWindow(from.tip), faded(colour, from.tipStrength)}, tip);
        if (to.hub != from.hub) {
            mesh.addTriangle(hub, tip, {camera.toWindow(to.hub), faded(colour, to.hubStrength)});
        }
    }
}

void addEdge(Mesh& mesh, const Camera& camera, const std::vector<Spoke>& spokes, Rgba colour) {
    const auto vertex = [&](const Spoke& spoke, float inset) {
        const Float2 out = spoke.tip - spoke.hub;
        return Vertex(camera.toWindow(spoke.tip) - out * (inset / std::max(magnitude(out), 1.0F)),
                      faded(colour, spoke.tipStrength));
    };
    const float width = std::max(1.0F, 0.8F * camera.zoom());
    for (std::size_t index = 1; index < spokes.size(); ++index) {
        const Spoke& from = spokes[index - 1];
        const Spoke& to = spokes[index];
        if (from.tipStrength > 0 || to.tipStrength > 0) {
            mesh.addQuad(vertex(from, 0), vertex(to, 0), vertex(to, width), vertex(from, width));
        }
    }
}

void addWarning(Mesh& mesh, const Camera& camera, const SceneEnemy& enemy, const ViewContext& viewing) {
    const float opacity = viewing.dimming * mix(0.7F, 1.0F, smoothStep(0, 0.15F, enemy.progress));
    const float imminent = smoothStep(0.7F, 1, enemy.progress);
    for (DangerZone zone : dangerZonesOf(enemy, *viewing.mask)) {
        const std::vector<Spoke> whole = spokesOf(zone, viewing);
        zone.radius *= zone.length > 0 ? smoothStep(-0.1F, 0.3F, enemy.progress) : enemy.progress;
        zone.length *= enemy.progress;
        addFill(mesh, camera, whole, faded({110, 0, 24}, 0.36F * opacity));
        addFill(mesh, camera, spokesOf(zone, viewing), faded({255, 30, 40}, (0.32F + 0.16F * imminent) * opacity));
        addEdge(mesh, camera, whole, faded(paler(dangerColour, 0.1F + 0.55F * imminent), 0.9F * opacity));
    }
}

/// For a move that hurts nobody itself: a ring that closes on the enemy, in its own colour.
void addGathering(Mesh& mesh, const Camera& camera, const SceneEnemy& enemy, const ViewContext& viewing) {
    const float radius = real(speciesOf(enemy.kind).radiusPixels) * (3.2F - 2 * enemy.progress) * camera.zoom();
    const Rgba colour = faded(enemyLookOf(enemy.kind).lightIn(enemy.phase),
                              0.7F * enemy.progress * viewing.lit(real(enemy.feet)) * viewing.dimming);
    mesh.addRing(camera.toWindow(real(enemy.feet)), radius, radius + 7 * camera.zoom(), colour, faded(colour, 0));
}

/// `colour` along the middle, and `edge` at `radius` from it. It swells from a point, and its far end is round.
void addShaft(Mesh& mesh, const Camera& camera, const DangerZone& lane, float radius, Rgba colour, Rgba edge) {
    const float neck = std::min(22.0F, lane.length);
    const Float2 aside(-lane.ahead.y, lane.ahead.x);
    const auto at = [&](float along, float across) {
        return camera.toWindow(lane.from + lane.ahead * along) + aside * (across * camera.zoom());
    };
    for (const float side : {-radius, radius}) {
        mesh.addTriangle({at(neck / 3, 0), colour}, {at(neck, side), edge}, {at(neck, 0), colour});
        mesh.addQuad({at(neck, 0), colour}, {at(neck, side), edge}, {at(lane.length, side), edge},
                     {at(lane.length, 0), colour});
    }
    mesh.addRing(at(lane.length, 0), 0, 1.5F * radius * camera.zoom(), colour, edge);
}

} // namespace

std::vector<DangerZone> dangerZonesOf(const SceneEnemy& enemy, const PixelMask& mask) {
    const Move& move = moveOf(enemy.attack);
    const Float2 feet = real(enemy.feet);
    std::vector<DangerZone> zones;
    zones.reserve(static_cast<std::size_t>(move.bolts + move.beams) + 1);
    if (move.reachPixels > 0) {
        const Float2 ahead = heading(enemy.facing);
        zones.push_back({feet, ahead, clearRun(mask, feet, ahead, real(move.dashPixels())), real(move.reachPixels)});
    }
    const Bearing facing = rounded(enemy.facing * bearingSteps / fullTurn);
    const float paling = move.bolts > 1 ? 0.4F : 0; // Or a ring of lanes would hide the floor.
    for (int bolt = 0; bolt < move.bolts + move.beams; ++bolt) {
        const Float2 ahead = heading(real(boltBearing(move, facing, bolt)) * fullTurn / bearingSteps);
        const float length = clearRun(mask, feet, ahead, real(move.beams > 0 ? beamRangePixels : boltRangePixels));
        zones.push_back(
            {feet, ahead, length, move.beams > 0 ? real(beamRadiusPixels) : real(Bolt::radius) / pixelUnits, paling});
    }
    return zones;
}

void addWarnings(Mesh& mesh, const Camera& camera, const CombatScene& fight, const ViewContext& viewing) {
    for (const SceneEnemy& enemy : fight.enemies) {
        if (enemy.pose != Pose::Warning) {
            continue;
        }
        if (moveOf(enemy.attack).damage > 0) {
            addWarning(mesh, camera, enemy, viewing);
        } else {
            addGathering(mesh, camera, enemy, viewing);
        }
    }
}

void addBeams(Mesh& mesh, const Camera& camera, const CombatScene& fight, const ViewContext& viewing) {
    for (const SceneEnemy& enemy : fight.enemies) {
        if (enemy.pose != Pose::Striking || moveOf(enemy.attack).beams == 0) {
            continue;
        }
        const float opacity = viewing.lit(real(enemy.feet)) * viewing.dimming * (viewing.steady ? 0.5F : 1);
        const Rgba colour = faded(enemyLookOf(enemy.kind).lightIn(enemy.phase), opacity);
        const Rgba core = faded(white, opacity);
        const float throb = viewing.steady ? 1 : 0.85F + 0.15F * pulse(viewing.seconds, 14);
        const float width = throb * mix(1.0F, 0.3F, smoothStep(0.6F, 1, enemy.progress));
        for (const DangerZone& lane : dangerZonesOf(enemy, *viewing.mask)) {
            addShaft(mesh, camera, lane, 2 * lane.radius * width, faded(colour, 0.55F), faded(colour, 0));
            addShaft(mesh, camera, lane, 0.6F * lane.radius * width, colour, faded(colour, 0.7F));
            addShaft(mesh, camera, lane, 0.25F * lane.radius * width, core, core);
        }
    }
}

} // namespace mazerace::client
