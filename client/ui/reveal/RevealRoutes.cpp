#include "client/ui/reveal/RevealRoutes.hpp"

#include "client/look/LiveryColours.hpp"
#include "client/look/effects/Trails.hpp"
#include "client/ui/ModeUi.hpp"

#include <set>

namespace mazerace::client {
namespace {

using DrawnRoute = RevealRoutes::DrawnRoute;
using Waypoint = RevealRoutes::Waypoint;

constexpr int maxLanes = 5;
constexpr std::size_t tailWaypoints = 8;
constexpr float spriteZoom = 1.1F; ///< In a maze drawn smaller, racers are markers.

DrawnRoute pathOf(std::span<const RevealStep> steps, const RevealView& view) {
    const auto middle = [](Tile tile) { return pixelOf(centreOf(tile)); };
    DrawnRoute path;
    for (const RevealStep& step : steps) {
        if (step.maze < 0 || step.maze >= std::ssize(view.mazes)) {
            continue;
        }
        const bool jump = !path.empty() && (path.back().maze != step.maze ||
                                            isJump(tileOf(pixelAt(path.back().at)), tileOf(step.place)));
        // A diagonal step would cut through the corner of a wall, so go round it.
        if (!path.empty() && !jump && step.place == middle(step.tile)) {
            const PixelMask& mask = view.mazes[static_cast<std::size_t>(step.maze)].maze->mask();
            const Tile from = tileOf(pixelAt(path.back().at));
            const Pixel across = middle({step.tile.x, from.y});
            const Pixel down = middle({from.x, step.tile.y});
            if (from.x != step.tile.x && from.y != step.tile.y && mask.solid(across) != mask.solid(down)) {
                path.push_back({mix(path.back().seconds, step.seconds, 0.5F), step.maze,
                                real(mask.solid(across) ? down : across)});
            }
        }
        path.push_back({step.seconds, step.maze, real(step.place), jump});
    }
    return path;
}

Float2 inWindow(const Waypoint& waypoint, const Placements& placements) {
    return placements.at(waypoint.maze).toWindow(waypoint.at);
}

/// Where a racer is at some time.
struct Head {
    std::size_t passed = 1; ///< How many waypoints lie behind.
    Float2 at;
    Float2 way; ///< Zero while standing.
    bool travelling = false;
};

Head headOf(const DrawnRoute& path, const Placements& placements, float seconds) {
    const auto next = std::ranges::upper_bound(path.begin() + 1, path.end(), seconds, {}, &Waypoint::seconds);
    const Waypoint& last = *(next - 1);
    Head head{static_cast<std::size_t>(next - path.begin()), inWindow(last, placements)};
    if (next != path.end() && (!next->jump || next->maze != last.maze)) { // After a fall, it lies where it fell.
        // A long gap between two tiles was spent standing, not creeping.
        head.travelling = next->maze != last.maze;
        const float lasts = std::clamp(next->seconds - last.seconds, 0.001F, head.travelling ? 1.0F : 0.4F);
        const float share = saturate(1 - (next->seconds - seconds) / lasts);
        head.way = (inWindow(*next, placements) - head.at) * share;
        head.at += head.way;
    }
    return head;
}

struct Pen {
    float width = 1;
    Rgba colour;
    Float2 offset;
};

/// A straight run is one line, however many tiles long. A jump leaves a gap.
void addTrail(Mesh& mesh, std::span<const Waypoint> path, const Placements& placements, const Pen& pen) {
    std::size_t start = 0;
    for (std::size_t end = 1; end < path.size(); ++end) {
        if (path[end].jump) {
            start = end;
        } else if (end + 1 == path.size() || path[end + 1].jump ||
                   path[end + 1].at - path[end].at != path[end].at - path[end - 1].at) {
            mesh.addLine(snapped(inWindow(path[start], placements) + pen.offset),
                         snapped(inWindow(path[end], placements) + pen.offset), pen.width, pen.colour);
            start = end;
        }
    }
}

void addDiamond(Mesh& mesh, Float2 centre, float radius, Rgba colour) {
    mesh.addQuad({centre + Float2(0, -radius), colour}, {centre + Float2(radius, 0), colour},
                 {centre + Float2(0, radius), colour}, {centre + Float2(-radius, 0), colour});
}

/// Dots that lead from each teleporter taken to where it led.
void addTrips(Mesh& mesh, std::span<const Waypoint> path, const Placements& placements, float unit, Rgba colour) {
    for (std::size_t index = 1; index < path.size(); ++index) {
        if (path[index].maze == path[index - 1].maze) {
            continue;
        }
        const Float2 from = inWindow(path[index - 1], placements);
        const Float2 to = inWindow(path[index], placements);
        const int dots = std::clamp(floored(magnitude(to - from) / (11 * unit)), 1, 300);
        for (int dot = 0; dot <= dots; ++dot) {
            const float share = real(dot) / real(dots);
            const Float2 at = mix(from, to, share) - Float2(0, 160 * unit * share * (1 - share));
            addDiamond(mesh, at, 3.4F * unit, faded(ink::night, 0.7F));
            addDiamond(mesh, at, 2.2F * unit, colour);
        }
    }
}

} // namespace

RevealRoutes::RevealRoutes(const RevealView& view)
    : m_asSprites(uiOf(*view.traits).revealSprites), m_shortest(pathOf(view.shortest, view)) {
    std::vector<const RevealRoute*> ranked;
    ranked.reserve(view.routes.size());
    for (const RevealRoute& route : view.routes) {
        ranked.push_back(&route);
    }
    std::ranges::sort(ranked, {}, [&](const RevealRoute* route) {
        return std::tuple(!route->self, route->finishSeconds.value_or(view.raceSeconds + 1), route->livery);
    });

    m_lanes = std::clamp(static_cast<int>(ranked.size()), 1, maxLanes);
    const bool crowd = ranked.size() > racerShapes;
    for (const RevealRoute* route : ranked) {
        Runner runner{route->livery, route->self, pathOf(route->steps, view)};
        if (const int rank = static_cast<int>(m_runners.size()); rank < maxLanes || !crowd) {
            // The own lane is the outermost, clear of the shortest route's beads.
            runner.lane = (real(rank % m_lanes) + 0.5F) / real(m_lanes) - 0.5F;
        }
        if (!runner.path.empty()) {
            m_runners.push_back(std::move(runner));
        }
        if (const auto& turn = view.wrongTurn;
            route->self && turn && turn->firstStep <= turn->lastStep && turn->lastStep < route->steps.size()) {
            m_wrongTurn =
                pathOf(std::span(route->steps).subspan(turn->firstStep, turn->lastStep - turn->firstStep + 1), view);
        }
    }
    std::ranges::reverse(m_runners);
}

std::vector<int> RevealRoutes::mazesEntered() const {
    std::set<int> mazes;
    const auto note = [&](const DrawnRoute& path) {
        for (const Waypoint& waypoint : path) {
            mazes.insert(waypoint.maze);
        }
    };
    note(m_shortest);
    for (const Runner& runner : m_runners) {
        note(runner.path);
    }
    return {mazes.begin(), mazes.end()};
}

std::optional<float> RevealRoutes::wrongTurnEnd() const {
    return m_wrongTurn.empty() ? std::nullopt : std::optional(m_wrongTurn.back().seconds);
}

std::optional<Float2> RevealRoutes::wrongTurnFork(const Placements& placements) const {
    return m_wrongTurn.empty() ? std::nullopt : std::optional(inWindow(m_wrongTurn.front(), placements));
}

void RevealRoutes::drawTrails(sf::RenderTarget& target, const Placements& placements, const Moment& moment,
                              float unit) {
    const float tile = placements.begin()->second.zoom * tilePixels;
    const float width = std::round(std::max(1.5F, std::min(tile * 0.72F / real(m_lanes), 5 * unit)));

    // All the dark edges go down first, or each would cover the lane next to it.
    for (const bool edge : {true, false}) {
        for (const Runner& runner : m_runners) {
            if (moment.raceSeconds <= 0 || (edge && !runner.lane)) {
                continue;
            }
            const Head head = headOf(runner.path, placements, moment.raceSeconds);
            const auto behind = std::span(runner.path).first(head.passed);
            const float lane = runner.lane.value_or(chanceOf(runner.livery, 0) - 0.5F) * width * real(m_lanes);
            const Pen pen{width + (edge ? 2.0F : 0.0F), edge ? ink::night : liveryColour(runner.livery), {lane, lane}};
            addTrail(m_mesh, runner.lane ? behind : behind.last(std::min(tailWaypoints, behind.size())), placements,
                     pen);
            if (!head.travelling) {
                m_mesh.addLine(snapped(head.at - head.way + pen.offset), snapped(head.at + pen.offset), pen.width,
                               pen.colour);
            }
            if (runner.self && !edge) {
                addTrips(m_mesh, behind, placements, unit, liveryColour(runner.livery));
            }
        }
    }
    if (moment.wrongTurn > 0) {
        const float band = std::max(tile * 0.5F, 4 * unit) * moment.wrongTurn;
        addTrail(m_mesh, m_wrongTurn, placements, {band * 1.5F + 3 * unit * moment.wrongTurn, ink::night});
        addTrail(m_mesh, m_wrongTurn, placements, {band * 1.5F, dangerColour});
        addTrail(m_mesh, m_wrongTurn, placements, {band * 0.8F, {120, 16, 20}});
    }
    addShortest(placements, moment.shortest, tile, unit);
    flush(target, m_mesh);
}

// Beads, so that it cannot be taken for a racer's trail, and hides none.
void RevealRoutes::addShortest(const Placements& placements, float share, float tile, float unit) {
    const auto traced = std::span(m_shortest).first(static_cast<std::size_t>(real(m_shortest.size()) * share));
    const float radius = std::clamp(tile * 0.15F, 2 * unit, 4.0F * unit);
    addTrips(m_mesh, traced, placements, unit * 0.8F, paler(teleporterColour, 0.5F));
    if (tile < 5 * unit) { // Beads would be larger than the corridors.
        addTrail(m_mesh, traced, placements, {std::round(unit) + 2, ink::night});
        addTrail(m_mesh, traced, placements, {std::round(unit), white});
        return;
    }
    std::optional<Float2> last;
    for (std::size_t index = 0; index < traced.size(); ++index) {
        const Float2 here = inWindow(traced[index], placements);
        const bool joined = index > 0 && traced[index - 1].maze == traced[index].maze;
        for (const Float2 at : {joined ? mix(inWindow(traced[index - 1], placements), here, 0.5F) : here, here}) {
            if (!last || magnitude(at - *last) >= radius * 3.6F) {
                addDiamond(m_mesh, snapped(at), radius + 1.5F, ink::night);
                addDiamond(m_mesh, snapped(at), radius, white);
                last = at;
            }
        }
    }
}

void RevealRoutes::drawRacers(sf::RenderTarget& target, Canvas& canvas, SpriteRenderer& sprites,
                              const Placements& placements, const Moment& moment) const {
    const float unit = pixelsPerUnit(canvas);
    const float mazeZoom = placements.begin()->second.zoom;
    const float zoom = std::max(mazeZoom, std::round(1.6F * unit));
    const bool asSprites = m_asSprites && mazeZoom >= spriteZoom * unit;
    if (!m_runners.empty()) {
        const Float2 start = inWindow(m_runners.back().path.front(), placements) / unit;
        const float opacity = smoothStep(0, 2, moment.raceSeconds);
        canvas.text("Start", start, {16, faded(ink::bright, opacity), Align::Centre, 100, true});
    }

    std::optional<Float2> ownHead;
    for (const Runner& runner : m_runners) {
        const Head head = headOf(runner.path, placements, moment.raceSeconds);
        const float aside = runner.lane.value_or(chanceOf(runner.livery, 0) - 0.5F) * 14 * mazeZoom;
        const Float2 at = head.at + Float2(aside, 0);
        if (asSprites && runner.lane) {
            WalkCycle walkCycle;
            walkCycle.advance(head.way * 1000.0F, 0);
            walkCycle.walked = head.way == Float2() ? 0 : moment.seconds * 110;
            sprites.addRacer({.livery = runner.livery, .feet = {at.x / zoom, at.y / zoom}}, walkCycle, moment.racers,
                             moment.seconds);
        } else {
            const float radius = runner.lane ? 6.5F : 4;
            canvas.disc(at / unit, radius + 2.5F, faded(ink::night, moment.racers));
            canvas.marker(runner.livery, at / unit, radius, moment.racers);
        }
        if (runner.self) {
            ownHead = (at - Float2(0, asSprites ? 19 * zoom : 9 * unit)) / unit;
        }
    }
    canvas.finish();
    sprites.draw(target, Camera::magnifying(zoom), 1);
    if (ownHead && m_runners.size() > 1) {
        canvas.text("You", {ownHead->x, std::max(12.0F, ownHead->y - 8)},
                    {18, faded(ink::bright, moment.racers), Align::Centre, 100, true});
    }
}

} // namespace mazerace::client
