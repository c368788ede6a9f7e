#include "client/core/scene/SceneBuilder.hpp"

#include "client/core/ClientMode.hpp"
#include "client/core/match/Interpolator.hpp"
#include "common/sim/Walking.hpp"

#include <cmath>

namespace mazerace::client {
namespace {

float share(double part, double whole) {
    return static_cast<float>(std::clamp(part / whole, 0.0, 1.0));
}

std::vector<SceneStanding> standingsOf(const ModeTraits& traits, const View& view, const Racers& racers) {
    const auto rank = [&](const SeatScore& row) {
        if (traits.ranksByPoints) {
            return std::tuple(-row.score.points, false, 0);
        }
        return std::tuple(row.score.finishedAt.value_or(maxTick), row.score.away,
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

SceneStanding standingOf(const SeatScore& row, const Stage& stage, const Racers& racers) {
    SceneStanding standing{.coins = row.score.coins,
                           .points = row.score.points,
                           .away = row.score.away,
                           .lives = row.score.lives,
                           .seat = row.seat};
    dress(standing, row.seat, racers);
    if (row.score.finishedAt) {
        standing.finishSeconds = secondsOf(*row.score.finishedAt - stage.startsAt);
    }
    return standing;
}

std::shared_ptr<const KnownMaze> knownAllOver(const PixelMask& mask) {
    auto known = std::make_shared<KnownMaze>(mask.size(), mask.wraps());
    forEachTile(mask.size(), [&](Tile tile) { known->reveal({tile, mask.shape(tile), true}); });
    return known;
}

Scene buildScene(const ModeTraits& traits, const View& view, const SceneRacer& self, double tick,
                 const Racers& racers) {
    const Stage& stage = view.stage;
    Scene scene{.traits = &traits,
                .view = view,
                .tick = tick,
                .phase = phaseOf(stage, view.tick),
                .secondsToStart = secondsOf(stage.startsAt - tick),
                .secondsLeft = secondsLeftOf(stage, tick),
                .coins = view.score().coins,

                .self = self,
                .finished = view.score().finishedAt.has_value(),
                .torchRadius = static_cast<float>(view.tuning.torchRadius) / pixelUnits,
                .exitAngle = radiansOf(view.exit.bearing),
                .teleportCharge = share(view.walker.charge, view.tuning.chargeTicks),
                .standings = standingsOf(traits, view, racers)};
    scene.self.seat = view.seat;
    scene.self.detail = view.own.rivalBits();
    scene.self.flying = fliesAt(traits, view.score(), stage, view.tick);
    scene.self.stunned = stunnedAt(view.walker, view.tuning, view.tick);
    if (travellingAt(view.walker, view.tuning, view.tick)) {
        scene.travel = share(tick - *view.walker.departedAt, view.tuning.tripTicks);
    }
    return scene;
}

void gatherRoundSelf(Scene& scene) {
    const auto lap = static_cast<float>(scene.view.lap().tiles * tilePixels);
    const auto gather = [&](Spot& spot) {
        spot.x = lap > 0 ? scene.self.feet.x + std::remainder(spot.x - scene.self.feet.x, lap) : spot.x;
    };
    std::ranges::for_each(scene.rivals, gather, &SceneRacer::feet);
    for (SceneThing& shown : scene.things) {
        gather(shown.centre);
        shown.glints = scene.view.glints(shown.thing);
    }
}

protocol::Racer racerAt(Seat seat, const Racers& racers) {
    if (seat == Event::nobody) {
        return {};
    }
    return seat < std::ssize(racers) ? racers[static_cast<std::size_t>(seat)]
                                     : protocol::Racer{"Racer " + std::to_string(seat + 1), seat};
}

} // namespace mazerace::client
