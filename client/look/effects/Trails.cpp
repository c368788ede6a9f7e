#include "client/look/effects/Trails.hpp"

#include "client/look/ModeLook.hpp"

#include <ranges>
#include <span>

namespace mazerace::client {
namespace {

struct Knot {
    Float2 at; ///< In the window.
    float opacity = 1;
};

Float2 normalOf(Float2 from, Float2 to) {
    return Float2(to.y - from.y, from.x - to.x) / std::max(magnitude(to - from), 0.001F);
}

/// Mitred, since pieces that overlapped would show as beads on a translucent line.
void addRibbon(Mesh& mesh, const std::vector<Knot>& knots, float width, Rgba colour) {
    for (std::size_t index = 1; index < knots.size(); ++index) {
        const Knot& from = knots[index - 1];
        const Knot& to = knots[index];
        const Float2 own = normalOf(from.at, to.at);
        const auto mitre = [&](Float2 other) {
            const float along = own.x * other.x + own.y * other.y;
            return (along > -0.3F ? (own + other) / (1 + along) : own) * (width / 2);
        };
        const Float2 first = mitre(index > 1 ? normalOf(knots[index - 2].at, from.at) : own);
        const Float2 last = mitre(index + 1 < knots.size() ? normalOf(to.at, knots[index + 1].at) : own);
        const Rgba start = faded(colour, from.opacity);
        const Rgba end = faded(colour, to.opacity);
        mesh.addQuad({from.at - first, start}, {to.at - last, end}, {to.at + last, end}, {from.at + first, start});
    }
}

void addTrail(Mesh& mesh, const Camera& camera, const SpectatorScene& spectatorScene, const ShownRacer& racer, int maze,
              float dimming) {
    const bool whole = spectatorScene.phase == Scene::Phase::FloorOver;
    const float now = real(spectatorScene.tick - spectatorScene.spectatorView->stage.startsAt);
    const auto opacityOf = [&](const RouteStep& step) {
        return whole ? 1 : saturate(1 - (now - real(step.tick)) / trailTicks);
    };

    const float lane = laneOf(racer.seat);
    const float width =
        std::max(1.0F, std::round(std::max(camera.zoom() * 1.1F, std::min(2.0F, camera.zoom() * (whole ? 1.6F : 8)))));
    const Rgba colour =
        faded(liveryColour(racer.racer.livery), 0.9F * dimming * (racer.racer.ghost ? ghostOpacity : 1));
    const std::span steps = std::span(*racer.trail).first(racer.trailSteps);
    std::vector<Knot> knots;
    for (auto step = std::ranges::partition_point(steps, [&](const RouteStep& old) { return opacityOf(old) <= 0; });
         step != steps.end(); ++step) {
        if (step->maze != maze) {
            addRibbon(mesh, std::exchange(knots, {}), width, colour);
            continue;
        }
        if (step != steps.begin() && isJump((step - 1)->tile, step->tile)) {
            addRibbon(mesh, std::exchange(knots, {}), width, colour);
        }
        const bool atHead = step + 1 == steps.end() && racer.inMaze && racer.maze == maze &&
                            !hasFallen(racer.racer, *spectatorScene.traits) &&
                            !isJump(step->tile, tileOf(pixelAt(real(racer.racer.feet))));
        const Pixel place = racer.trailPlaces->at(static_cast<std::size_t>(step - steps.begin()));
        const Float2 at = camera.toWindow(atHead ? real(racer.racer.feet) : real(place) + Float2(lane, lane));
        if (knots.empty() || knots.back().at != at) {
            knots.push_back({at, opacityOf(*step)});
        }
    }
    addRibbon(mesh, knots, width, colour);
}

} // namespace

void addTrails(Mesh& mesh, const Camera& camera, const SpectatorScene& spectatorScene, int maze, float dimming) {
    for (const ShownRacer& racer : std::views::reverse(spectatorScene.racers)) { // The leader's on top.
        if (racer.trail) {
            addTrail(mesh, camera, spectatorScene, racer, maze, dimming);
        }
    }
}

} // namespace mazerace::client
