#include "client/core/SceneBuilder.hpp"

#include "client/core/Interpolator.hpp"
#include "common/game/Systems.hpp"
#include "common/game/combat/Health.hpp"
#include "common/game/expedition/Inventory.hpp"
#include "common/replay/Tracer.hpp"

#include <numbers>

namespace mazerace::client {
namespace {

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
    std::vector<SceneObject> objects;
    for (const Thing& thing : things) {
        if (const std::optional<SceneObject> object = objectOf(thing, view)) {
            objects.push_back(*object);
        }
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
        standings.push_back(standingOf(row, view.stage, racers));
        standings.back().place = static_cast<int>(place);
        standings.back().self = row.seat == view.seat;
    }
    return standings;
}

SceneFighter fighterOf(const View& view) {
    SceneFighter fighter{.state = view.fighter.value(),
                         .fullHealth = view.tuning.fullHealth,
                         .shielded = shieldedAt(view.walker, view.tuning, view.tick),
                         .noises = view.noises};
    for (const Thing& thing : view.things) {
        if (thing.kind == Thing::Kind::Web && view.tick < thing.detail &&
            within(thing.position, view.position, view.tuning.webRadius)) {
            fighter.slowed = true;
        } else if (isItem(thing.kind) && within(thing.position, view.position, view.tuning.pickupRadius) &&
                   !expedition::canTake(fighter.state, thing.kind)) {
            fighter.noRoomFor = thing.kind;
        }
    }
    return fighter;
}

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

float secondsOf(double ticks) {
    return static_cast<float>(ticks / ticksPerSecond);
}

float secondsLeftOf(const Stage& stage, double tick) {
    return secondsOf(std::max(0.0, stage.endsAt - std::max<double>(tick, stage.startsAt)));
}

Scene::Phase phaseOf(const Stage& stage, Tick tick) {
    if (stage.racingAt(tick)) {
        return Scene::Phase::Racing;
    }
    return tick <= stage.startsAt ? Scene::Phase::Countdown : Scene::Phase::FloorOver;
}

Cue::Kind cueKindOf(Event::Kind kind) {
    static const std::map<Event::Kind, Cue::Kind> kinds{{Event::Kind::CoinTaken, Cue::Kind::Coin},
                                                        {Event::Kind::QuotaMet, Cue::Kind::QuotaMet},
                                                        {Event::Kind::Teleported, Cue::Kind::Teleport},
                                                        {Event::Kind::Stunned, Cue::Kind::Stun},
                                                        {Event::Kind::Finished, Cue::Kind::Finish}};
    return kinds.at(kind);
}

std::optional<SceneObject> objectOf(const Thing& thing, const View& view) {
    using Kind = SceneObject::Kind;
    SceneObject object{.id = thing.id, .centre = spotOf(thing.position)};
    switch (thing.kind) {
    case Thing::Kind::Coin:
        object.glints = within(thing.position, view.position, view.tuning.glintRadius);
        return object;
    case Thing::Kind::Teleporter:
        object.kind = Kind::Teleporter;
        return object;
    case Thing::Kind::Exit:
        // Where there are no coins to pay, it is a place to bank what was found.
        object.kind = view.stage.isLastFloor() || view.tuning.fullHealth > 0 ? Kind::Chest : Kind::Exit;
        object.open = view.stage.exitOpenWith(view.score().coins);
        return object;
    case Thing::Kind::Spikes:
        object.kind = Kind::Spikes;
        object.raised = spikeHeight(thing, view);
        return object;
    case Thing::Kind::Lamp:
        object.kind = Kind::Lamp;
        object.colour = Glow::from(thing.detail).colour;
        object.radius = static_cast<float>(Glow::from(thing.detail).radius * tilePixels);
        return object;
    case Thing::Kind::Crystal:
    case Thing::Kind::Heart:
    case Thing::Kind::Scattergun:
    case Thing::Kind::Lance: {
        constexpr std::array items{Kind::Crystal, Kind::Heart, Kind::Scattergun, Kind::Lance};
        object.kind = items.at(static_cast<std::size_t>(thing.kind) - static_cast<std::size_t>(Thing::Kind::Crystal));
        object.glints = canGlint(thing.kind) && within(thing.position, view.position, view.tuning.glintRadius);
        return object;
    }
    case Thing::Kind::Web:
        object.kind = Kind::Web;
        object.raised = share(thing.detail - view.tick, ticksPerSecond);
        return object;
    default:
        return std::nullopt;
    }
}

SceneStanding standingOf(const SeatScore& row, const Stage& stage, const Racers& racers) {
    SceneStanding standing{.coins = row.score.coins, .points = row.score.points, .away = row.score.away};
    dress(standing, row.seat, racers);
    if (row.score.finishedAt) {
        standing.finishSeconds = secondsOf(*row.score.finishedAt - stage.startsAt);
    }
    return standing;
}

std::shared_ptr<const KnownMaze> knownAllOver(const PixelMask& mask) {
    auto known = std::make_shared<KnownMaze>(mask.size());
    forEachTile(mask.size(), [&](Tile tile) { known->reveal({tile, mask.shape(tile), true}); });
    return known;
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

Scene buildScene(const View& view, const SceneRacer& self, double tick, const Racers& racers) {
    const Stage& stage = view.stage;
    Scene scene{.floor = stage.floor,
                .floorCount = stage.floorCount,
                .mazeIndex = view.maze,
                .theme = stage.theme,
                .phase = phaseOf(stage, view.tick),
                .secondsToStart = secondsOf(stage.startsAt - tick),
                .secondsLeft = secondsLeftOf(stage, tick),
                .coins = view.score().coins,
                .quota = stage.quota,
                .self = self,
                .finished = view.score().finishedAt.has_value(),
                .torchRadius = static_cast<float>(view.tuning.torchRadius) / pixelUnits,
                .exitAngle = static_cast<float>(view.exit.bearing) * 2 * std::numbers::pi_v<float> / bearingSteps,
                .teleportCharge = share(view.walker.charge, view.tuning.chargeTicks),
                .objects = objectsOf(view.things, view),
                .standings = standingsOf(view, racers),
                .guardian = stage.guardian};
    if (view.fighter) {
        scene.fighter = fighterOf(view);
        scene.self.weapon = view.fighter->gun.weapon;
    }

    scene.self.stunned = stunnedAt(view.walker, view.tuning, view.tick);
    if (travellingAt(view.walker, view.tuning, view.tick)) {
        scene.travel = share(tick - *view.walker.departedAt, view.tuning.tripTicks);
    }
    return scene;
}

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
                      .traits = &mode.traits(),
                      .raceSeconds = secondsOf(view.stage.endsAt - view.stage.startsAt),
                      .shortest = shortest.steps,
                      .shortestTiles = shortest.tiles};
    if (review.worstTurn) {
        reveal.wrongTurn = {review.worstTurn->firstStep, review.worstTurn->lastStep, secondsOf(review.worstTurn->cost)};
    }
    for (const FloorRecord::Maze& maze : record.mazes) {
        reveal.mazes.push_back({knownAllOver(*maze.mask), objectsOf(maze.things, view)});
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

protocol::Racer racerAt(Seat seat, const Racers& racers) {
    return seat < std::ssize(racers) ? racers[static_cast<std::size_t>(seat)]
                                     : protocol::Racer{"Racer " + std::to_string(seat + 1), seat};
}

} // namespace mazerace::client
