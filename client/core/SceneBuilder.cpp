#include "client/core/SceneBuilder.hpp"

#include "client/core/Interpolator.hpp"
#include "common/game/Systems.hpp"

#include <numbers>

namespace mazerace::client {
namespace {

float seconds(double ticks) {
    return static_cast<float>(ticks / ticksPerSecond);
}

float share(double part, double whole) {
    return static_cast<float>(std::clamp(part / whole, 0.0, 1.0));
}

/// The tips show for half a second before the spikes rise, and sink just after they have stopped hurting.
float spikeHeight(const Thing& spikes, const View& view) {
    constexpr Tick warningTicks = 30;
    constexpr Tick sinkingTicks = 6;
    constexpr float warningHeight = 0.4F;
    const Tuning& tuning = view.tuning;
    const Tick cycle = spikeCycle({spikes.detail}, tuning, view.tick);
    return std::max(share(tuning.spikeRaisedTicks + sinkingTicks - 1 - cycle, sinkingTicks),
                    warningHeight * share(cycle - tuning.spikePeriodTicks + warningTicks, warningTicks / 2.0));
}

std::vector<SceneObject> objectsOf(const std::vector<Thing>& things, const View& view) {
    using Kind = SceneObject::Kind;
    std::vector<SceneObject> objects;
    for (const Thing& thing : things) {
        SceneObject object{.id = thing.id, .centre = spotOf(thing.position)};
        switch (thing.kind) {
        case Thing::Kind::Coin:
            object.glints = within(thing.position, view.position, view.tuning.glintRadius);
            break;
        case Thing::Kind::Teleporter:
            object.kind = Kind::Teleporter;
            break;
        case Thing::Kind::Exit:
            object.kind = view.stage.isLastFloor() ? Kind::Chest : Kind::Exit;
            object.open = view.score().coins >= view.stage.quota;
            break;
        case Thing::Kind::Spikes:
            object.kind = Kind::Spikes;
            object.raised = spikeHeight(thing, view);
            break;
        default:
            continue;
        }
        objects.push_back(object);
    }
    return objects;
}

std::vector<SceneStanding> standingsOf(const View& view, const Racers& racers) {
    const auto rank = [](const SeatScore& row) {
        return std::tuple(row.score.finishedAt.value_or(protocol::maxTick), row.score.away,
                          row.score.finishedAt ? 0 : -row.score.coins);
    };
    std::vector<SeatScore> rows = view.scores;
    std::ranges::sort(rows, {},
                      [&](const SeatScore& row) { return std::tuple(rank(row), -row.score.points, row.seat); });

    std::vector<SceneStanding> standings;
    for (const SeatScore& row : rows) {
        const auto place = std::ranges::find(rows, rank(row), rank) - rows.begin() + 1;
        standings.push_back({.place = static_cast<int>(place),
                             .self = row.seat == view.seat,
                             .coins = row.score.coins,
                             .points = row.score.points,
                             .away = row.score.away});
        dress(standings.back(), row.seat, racers);
        if (row.score.finishedAt) {
            standings.back().finishSeconds = seconds(*row.score.finishedAt - view.stage.startsAt);
        }
    }
    return standings;
}

RevealRoute routeOf(const Trail& trail) {
    RevealRoute route;
    for (const RouteStep& step : trail) {
        if (!route.steps.empty() && route.steps.back().maze == step.maze) {
            const Tile move = step.tile - route.steps.back().tile;
            route.tiles += std::abs(move.x) + std::abs(move.y);
        }
        route.steps.push_back({seconds(step.tick), step.maze, step.tile, step.goal});
    }
    return route;
}

Scene::Phase phaseOf(const View& view) {
    if (view.stage.racingAt(view.tick)) {
        return Scene::Phase::Racing;
    }
    return view.tick <= view.stage.startsAt ? Scene::Phase::Countdown : Scene::Phase::FloorOver;
}

} // namespace

Scene buildScene(const Predictor& predictor, double tick, const Racers& racers) {
    const View& view = predictor.view();
    const Stage& stage = view.stage;
    Scene scene{.floor = stage.floor,
                .floorCount = stage.floorCount,
                .mazeIndex = view.maze,
                .theme = stage.theme,
                .phase = phaseOf(view),
                .secondsToStart = seconds(stage.startsAt - tick),
                .secondsLeft = seconds(std::max(0.0, stage.endsAt - std::max<double>(tick, stage.startsAt))),
                .coins = view.score().coins,
                .quota = stage.quota,
                .self = racerBetween(predictor.positionBefore(), view.position, 1, tick - (view.tick - 1)),
                .finished = view.score().finishedAt.has_value(),
                .torchRadius = static_cast<float>(view.tuning.torchRadius) / pixelUnits,
                .exitAngle = static_cast<float>(view.exit.bearing) * 2 * std::numbers::pi_v<float> / bearingSteps,
                .teleportCharge = share(view.walker.charge, view.tuning.chargeTicks),
                .objects = objectsOf(view.things, view),
                .standings = standingsOf(view, racers)};
    dress(scene.self, view.seat, racers);
    scene.self.stunned = stunnedAt(view.walker, view.tuning, view.tick);
    if (predictor.inTransit() || travellingAt(view.walker, view.tuning, view.tick)) {
        scene.travel = share(tick - *view.walker.departedAt, view.tuning.tripTicks);
    }
    return scene;
}

ResultsView buildResults(const protocol::Results& results) {
    ResultsView view{.floor = results.floor, .seed = results.seed};
    for (const auto& [racer, standing] : results.rows) {
        view.rows.push_back({.livery = racer.livery,
                             .place = standing.place,
                             .name = racer.name,
                             .self = results.yourSeat == standing.seat,
                             .coins = standing.coins,
                             .gained = standing.gained,
                             .points = standing.points,
                             .floorsFinished = standing.floorsFinished});
        if (standing.finishTicks) {
            view.rows.back().finishSeconds = seconds(*standing.finishTicks);
        }
    }
    return view;
}

RevealView buildReveal(const FloorRecord& record, const Mode& mode, const View& view, const Racers& racers) {
    const Review review = mode.review(record, view);
    const RevealRoute shortest = routeOf(review.shortest);
    RevealView reveal{.floor = record.floor,
                      .theme = view.stage.theme,
                      .raceSeconds = seconds(view.stage.endsAt - view.stage.startsAt),
                      .shortest = shortest.steps,
                      .shortestTiles = shortest.tiles};
    if (review.worstTurn) {
        reveal.wrongTurn = {review.worstTurn->firstStep, review.worstTurn->lastStep, seconds(review.worstTurn->cost)};
    }
    for (const FloorRecord::Maze& maze : record.mazes) {
        auto known = std::make_shared<KnownMaze>(maze.mask->size());
        forEachTile(known->size(), [&](Tile tile) { known->reveal({tile, maze.mask->shape(tile), true}); });
        reveal.mazes.push_back({known, objectsOf(maze.things, view)});
    }
    for (const auto& [seat, score] : view.scores) {
        const auto trail = record.trails.find(seat);
        if (trail == record.trails.end() || trail->second.empty()) {
            continue;
        }
        RevealRoute& route = reveal.routes.emplace_back(routeOf(trail->second));
        dress(route, seat, racers);
        route.self = seat == view.seat;
        if (score.finishedAt) {
            route.finishSeconds = seconds(*score.finishedAt - view.stage.startsAt);
        }
    }
    return reveal;
}

protocol::Racer racerAt(Seat seat, const Racers& racers) {
    return seat < std::ssize(racers) ? racers[static_cast<std::size_t>(seat)]
                                     : protocol::Racer{"Racer " + std::to_string(seat + 1), seat};
}

} // namespace mazerace::client
