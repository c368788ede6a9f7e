#include "server/viewer/Routes.hpp"

#include "client/look/ModeLook.hpp"
#include "client/look/effects/Trails.hpp"

namespace mazerace::viewer {
namespace {

constexpr std::size_t maxRoutePoints = 8000;

struct RoutePoint {
    int maze = 0;
    Tile tile;
    Pixel place;
    Tick tick = 0;
};

class RouteList {
public:
    /// With `corners`, the points along a straight are left out.
    void add(const std::vector<RoutePoint>& points, const Json& style, bool corners) {
        for (std::size_t index = 0; index < points.size() && m_points < maxRoutePoints; ++index) {
            const RoutePoint& point = points[index];
            const auto joins = [&](std::size_t other) {
                return other < points.size() && points[other].maze == point.maze &&
                       !client::isJump(points[other].tile, point.tile);
            };
            if (!joins(index - 1)) {
                m_lines.push_back(style);
                m_lines.back()["maze"] = point.maze;
            } else if (corners && joins(index + 1) &&
                       point.place - points[index - 1].place == points[index + 1].place - point.place) {
                continue;
            }
            Json& line = m_lines.back();
            line["x"].push_back(point.place.x);
            line["y"].push_back(point.place.y);
            line["tick"].push_back(point.tick);
            ++m_points;
        }
    }

    Json take() { return std::move(m_lines); }

private:
    Json m_lines = Json::array();
    std::size_t m_points = 0;
};

} // namespace

Json routesOf(const client::ClientFrame& frame) {
    const client::SpectatorScene& scene = frame.spectatorScene.value();
    const bool whole = frame.floorResults && client::lookOf(*scene.traits).reveals;
    const auto oldest = static_cast<Tick>(scene.tick) - scene.view.stage.startsAt - client::trailTicks - ticksPerSecond;
    RouteList routes;
    std::vector<RoutePoint> points;
    if (whole && frame.reveal) {
        for (const client::RevealStep& step : frame.reveal->shortest) {
            points.push_back({step.maze, step.tile, step.place});
        }
        routes.add(points, {{"seat", nullptr}, {"colour", cssOf(client::ink::bright)}}, true);
    }
    for (const client::ShownRacer& racer : scene.racers) {
        const int lane = client::rounded(client::laneOf(racer.seat));
        points.clear();
        for (std::size_t index = 0; index < racer.trailSteps; ++index) {
            if (const RouteStep& step = racer.trail->at(index); whole || step.tick >= oldest) {
                points.push_back({step.maze, step.tile, racer.trailPlaces->at(index) + Pixel{lane, lane}, step.tick});
            }
        }
        routes.add(points, {{"seat", racer.seat}, {"colour", cssOf(client::liveryColour(racer.racer.livery))}}, whole);
    }
    return routes.take();
}

} // namespace mazerace::viewer
