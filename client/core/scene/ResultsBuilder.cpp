#include "client/core/scene/ResultsBuilder.hpp"

#include "client/core/match/Interpolator.hpp"
#include "common/net/Transport.hpp"
#include "common/replay/TrailPlacer.hpp"

namespace mazerace::client {
namespace {

RevealRoute routeOf(const Trail& trail, replay::TrailPlacer& tracer) {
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

void placeMilestones(RevealView& reveal, const Events& events) {
    for (const Event& event : events) {
        if (const RevealRoute* route = reveal.routeOf(event.seat)) {
            const float seconds = secondsOf(event.tick - reveal.view.stage.startsAt);
            const RevealStep& step = *std::prev(std::ranges::upper_bound(route->steps.begin() + 1, route->steps.end(),
                                                                         seconds, {}, &RevealStep::seconds));
            const Transform place = event.place.value_or(Transform{step.maze, positionOf(step.place)});
            reveal.milestones.push_back({event, seconds, place.maze, pixelOf(place.position)});
        }
    }
}

/// What racers are sent once the floor has ended, so the audience's reveal costs the server nothing. Its trails have no
/// goals but their finishes.
FloorRecord recordOf(const replay::FloorTimeline& timeline) {
    FloorRecord record{.floor = timeline.start().floor};
    for (const auto& mask : timeline.mazes()) {
        record.mazes.push_back({mask, timeline.start().mazes.at(record.mazes.size()).arrival});
    }
    addThings(record, timeline.newest().props);
    addMilestones(record.milestones, timeline.events());
    for (const RacerState& runner : timeline.newest().runners) {
        Trail& trail = record.trails[runner.seat] = timeline.trails().at(static_cast<std::size_t>(runner.seat));
        if (!trail.empty()) {
            trail.back().goal = runner.score.finishedAt.has_value();
        }
    }
    return record;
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
    for (const Award& award : results.awards) {
        const auto row =
            std::ranges::find(results.rows, award.seat, [](const auto& each) { return each.standing.seat; });
        if (row != results.rows.end()) {
            view.awards.push_back({award.title, award.detail, row->racer.name, row->racer.livery});
        }
    }
    return view;
}

ResultsView buildFloorResults(const protocol::Results& results, double tick, const View& view,
                              const ModeTraits& traits) {
    const Tick length = view.stage.intermissionEnd(view.tuning.intermissionTicks) - view.stage.endsAt;
    ResultsView shown = buildResults(results);
    shown.traits = &traits;
    shown.secondsShown = secondsOf(std::max(0.0, tick - view.stage.endsAt));
    shown.secondsLeft = std::max(0.0F, secondsOf(length) - shown.secondsShown);
    shown.secondsCut = secondsOf(view.tuning.intermissionTicks - length);
    return shown;
}

RevealView buildReveal(const FloorRecord& record, const Mode& mode, const View& view, const Racers& racers) {
    const Review review = mode.review(record, view);
    std::vector<std::shared_ptr<const PixelMask>> masks;
    std::ranges::transform(record.mazes, std::back_inserter(masks), &FloorRecord::Maze::mask);
    replay::TrailPlacer tracer(std::move(masks), view.tuning);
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
        route.seat = seat;
        route.self = seat == view.seat;
        if (score.finishedAt) {
            route.finishSeconds = secondsOf(*score.finishedAt - view.stage.startsAt);
        }
    }
    placeMilestones(reveal, record.milestones);
    return reveal;
}

std::shared_ptr<const RevealView> buildReveal(const replay::FloorTimeline& timeline) {
    const Mode* mode = findMode(timeline.start().mode);
    const SpectatorView& end = timeline.newest();
    const auto vast = [](const auto& maze) {
        return std::cmp_greater_equal(maze.size.x * maze.size.y, net::maxReliableBytes);
    };
    if (mode == nullptr || end.runners.empty() || std::ranges::any_of(timeline.start().mazes, vast)) {
        return nullptr;
    }
    View view{.tick = end.tick, .tuning = timeline.start().tuning, .stage = end.stage};
    view.seat =
        std::ranges::max_element(end.runners, {}, [](const RacerState& each) { return each.score.coins; })->seat;
    for (const RacerState& runner : end.runners) {
        view.scores.push_back({runner.seat, runner.score});
    }
    RevealView reveal = buildReveal(recordOf(timeline), *mode, view, timeline.roster().racers);
    reveal.mazes.front().board = timeline.board();
    reveal.wrongTurn.reset();
    for (RevealRoute& route : reveal.routes) {
        route.self = false;
    }
    return std::make_shared<const RevealView>(std::move(reveal));
}

std::shared_ptr<const PaintedBoard> sketchedIn(const PaintedBoard& board, const PixelMask& mask) {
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

    auto whole = std::make_shared<PaintedBoard>(board);
    forEachTile(mask.size().x * mask.size().y <= PaintedBoard::maxTiles ? mask.size() : Tile{}, [&](Tile tile) {
        if (const auto [entry, blank] = whole->tiles.try_emplace(tile); blank) {
            for (int index = 0; std::uint8_t& colour : entry->second) {
                colour = commonest.at(solidAt(tile, index++));
            }
        }
    });
    return whole;
}

} // namespace mazerace::client
