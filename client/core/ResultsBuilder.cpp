#include "client/core/ResultsBuilder.hpp"

#include "client/core/Interpolator.hpp"
#include "common/replay/Tracer.hpp"

namespace mazerace::client {
namespace {

RevealRoute routeOf(const Trail& trail, replay::Tracer& tracer) {
    const std::vector<Pixel> places = tracer.trace(trail);
    RevealRoute route;
    for (const RouteStep& step : trail) {
        if (!route.steps.empty() && route.steps.back().maze == step.maze) {
            const Tile move = step.tile - route.steps.back().tile;
            route.tiles += within(move, {}, 2) ? std::abs(move.x) + std::abs(move.y) : 0; // A restart is no walk.
        }
        route.steps.push_back({secondsOf(step.tick), step.maze, step.tile, step.goal, places[route.steps.size()]});
    }
    return route;
}

} // namespace

ResultsView buildResults(const protocol::Results& results) {
    ResultsView view{.traits = &traitsOf(results.options.mode), .floor = results.floor, .seed = results.options.seed};
    view.map = results.options.map ? results.options.map->name : "";
    for (const auto& [racer, standing] : results.rows) {
        view.rows.push_back({.livery = racer.livery,
                             .place = standing.place,
                             .name = racer.name,
                             .self = results.yourSeat == standing.seat,
                             .coins = standing.coins,
                             .gained = standing.gained,
                             .points = standing.points,
                             .floorsFinished = standing.floorsFinished,
                             .ghost = racer.ghost,
                             .ending = standing.ending});
        if (standing.finishTicks) {
            view.rows.back().finishSeconds = secondsOf(*standing.finishTicks);
        }
    }
    return view;
}

ResultsView buildFloorResults(const protocol::Results& results, double ticksSinceEnd, const Tuning& tuning,
                              const ModeTraits& traits) {
    ResultsView view = buildResults(results);
    view.traits = &traits;
    view.secondsShown = secondsOf(std::max(0.0, ticksSinceEnd));
    view.secondsLeft = std::max(0.0F, secondsOf(tuning.intermissionTicks) - view.secondsShown);
    return view;
}

RevealView buildReveal(const FloorRecord& record, const Mode& mode, const View& view, const Racers& racers) {
    const Review review = mode.review(record, view);
    std::vector<std::shared_ptr<const PixelMask>> masks;
    std::ranges::transform(record.mazes, std::back_inserter(masks), &FloorRecord::Maze::mask);
    replay::Tracer tracer(std::move(masks), view.tuning);
    const RevealRoute shortest = routeOf(review.shortest, tracer);
    RevealView reveal{.floor = record.floor,
                      .theme = view.stage.theme,
                      .view = view,
                      .traits = &mode.traits(),
                      .raceSeconds = secondsOf(view.stage.endsAt - view.stage.startsAt),
                      .shortest = shortest.steps,
                      .shortestTiles = shortest.tiles};
    if (review.worstTurn) {
        reveal.wrongTurn = {review.worstTurn->firstStep, review.worstTurn->lastStep, secondsOf(review.worstTurn->cost)};
    }
    for (const FloorRecord::Maze& maze : record.mazes) {
        reveal.mazes.push_back({knownAllOver(*maze.mask), thingsBetween({view.tick, maze.things}, {}, view.tick)});
    }
    for (const auto& [seat, score] : view.scores) {
        const auto trail = record.trails.find(seat);
        if (trail == record.trails.end() || trail->second.empty()) {
            continue;
        }
        RevealRoute& route = reveal.routes.emplace_back(routeOf(trail->second, tracer));
        dress(route, seat, racers);
        route.self = seat == view.seat;
        if (score.finishedAt) {
            route.finishSeconds = secondsOf(*score.finishedAt - view.stage.startsAt);
        }
    }
    return reveal;
}

std::shared_ptr<const Board> sketchedIn(const Board& board, const PixelMask& mask) {
    const auto solidAt = [&](Tile tile, int index) {
        return hasPixel(mask.shape(tile), {index % tilePixels, index / tilePixels}) ? 1U : 0U;
    };
    std::array<std::array<int, 256>, 2> counts{}; // Of floor, and of wall.
    for (const auto& [tile, paint] : board.tiles) {
        for (int index = 0; const std::uint8_t colour : paint) {
            ++counts.at(solidAt(tile, index++)).at(colour);
        }
    }
    std::array<std::uint8_t, 2> commonest{};
    std::ranges::transform(counts, commonest.begin(), [](const auto& count) {
        return static_cast<std::uint8_t>(std::ranges::max_element(count) - count.begin());
    });

    auto whole = std::make_shared<Board>(board);
    forEachTile(mask.size().x * mask.size().y <= Board::maxTiles ? mask.size() : Tile{}, [&](Tile tile) {
        if (const auto [entry, blank] = whole->tiles.try_emplace(tile); blank) {
            for (int index = 0; std::uint8_t& colour : entry->second) {
                colour = commonest.at(solidAt(tile, index++));
            }
        }
    });
    return whole;
}

} // namespace mazerace::client
