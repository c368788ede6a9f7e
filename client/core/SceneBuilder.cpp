#include "client/core/SceneBuilder.hpp"

#include "client/core/Interpolator.hpp"
#include "common/game/Systems.hpp"
#include "common/game/combat/Health.hpp"
#include "common/game/expedition/Inventory.hpp"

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

std::vector<SceneStanding> standingsOf(const View& view, const Racers& racers) {
    const auto rank = [](const SeatScore& row) {
        if (row.score.lives) {
            return std::tuple(-row.score.points, false, 0);
        }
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

SceneHaunt hauntOf(const View& view) {
    using State = SceneHaunt::State;
    const Score& score = view.score();
    const bool shielded = shieldedAt(view.walker, view.tuning, view.tick);
    const bool inStartColumn = tileOf(view.position).x == view.mazeSize.x / 2;
    const bool waits = view.rover && !view.rover->moving && inStartColumn && (shielded || score.coins == 0);
    State state = waits || view.tick <= view.stage.startsAt ? State::Ready : State::Playing;
    state = view.stage.dotsLeft == 0 ? State::Cleared : state;
    state = score.isOut() ? State::GameOver : state;
    return {.state = stunnedAt(view.walker, view.tuning, view.tick) ? State::Caught : state,
            .lives = score.lives.value(),
            .dotsLeft = view.stage.dotsLeft,
            .turn = view.rover ? view.rover->turn : std::nullopt,
            .shielded = shielded,
            .eyeRadius = static_cast<float>(view.tuning.glintRadius) / pixelUnits,
            .frightSeconds = secondsOf(view.stage.frightTicks)};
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

std::optional<Cue::Kind> cueKindOf(Event::Kind kind) {
    static const std::map<Event::Kind, Cue::Kind> kinds{{Event::Kind::CoinTaken, Cue::Kind::Coin},
                                                        {Event::Kind::QuotaMet, Cue::Kind::QuotaMet},
                                                        {Event::Kind::Teleported, Cue::Kind::Teleport},
                                                        {Event::Kind::Stunned, Cue::Kind::Stun},
                                                        {Event::Kind::Finished, Cue::Kind::Finish}};
    const auto found = kinds.find(kind);
    return found != kinds.end() ? std::optional(found->second) : std::nullopt;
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
        object.kind = view.tuning.thrust > 0 ? Kind::Mouth : object.kind;
        object.kind = view.tuning.wraps ? Kind::Portal : object.kind;
        object.open = view.stage.exitOpenWith(view.score().coins);
        return object;
    case Thing::Kind::Dot:
    case Thing::Kind::Orb:
        object.kind = thing.kind == Thing::Kind::Dot ? Kind::Dot : Kind::Orb;
        object.glints = canGlint(thing.kind) && within(view.lap().nearest(thing.position, view.position), view.position,
                                                       view.tuning.glintRadius);
        return object;
    case Thing::Kind::Door: {
        const Door door = Door::from(thing.detail);
        object.kind = Kind::Door;
        object.open = door.opensWith(view.score().coins);
        object.radius = static_cast<float>(door.halfWidthPixels);
        object.rank = door.rank;
        object.upright = door.upright;
        object.checkpoint = view.ship && view.ship->doorsPassed == door.rank + 1;
        return object;
    }
    case Thing::Kind::Keycard:
    case Thing::Kind::Artifact:
        object.kind = thing.kind == Thing::Kind::Keycard ? Kind::Keycard : Kind::Artifact;
        object.glints = within(thing.position, view.position, view.tuning.glintRadius);
        object.rank = Prize::from(thing).rank;
        object.guarded = Prize::from(thing).guarded;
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

std::vector<SceneObject> objectsOf(const std::vector<Thing>& things, const View& view) {
    std::vector<SceneObject> objects;
    for (const Thing& thing : things) {
        if (const std::optional<SceneObject> object = objectOf(thing, view)) {
            objects.push_back(*object);
        }
    }
    return objects;
}

SceneStanding standingOf(const SeatScore& row, const Stage& stage, const Racers& racers) {
    SceneStanding standing{
        .coins = row.score.coins, .points = row.score.points, .away = row.score.away, .lives = row.score.lives};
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
                .exitAngle = radiansOf(view.exit.bearing),
                .teleportCharge = share(view.walker.charge, view.tuning.chargeTicks),
                .objects = objectsOf(view.things, view),
                .standings = standingsOf(view, racers),
                .guardian = stage.guardian};
    if (view.fighter) {
        scene.fighter = fighterOf(view);
        scene.self.weapon = view.fighter->gun.weapon;
    }

    if (view.score().lives) {
        scene.haunt = hauntOf(view);
    }
    if (view.ship) {
        scene.self.ship = sceneShipOf(view.ship->look);
        scene.quest = {view.ship->doorsPassed, QuestGoal::of(scene.coins, view.ship->doorsPassed, stage.quota)};
    }
    scene.self.stunned = stunnedAt(view.walker, view.tuning, view.tick);
    if (travellingAt(view.walker, view.tuning, view.tick)) {
        scene.travel = share(tick - *view.walker.departedAt, view.tuning.tripTicks);
    }
    return scene;
}

protocol::Racer racerAt(Seat seat, const Racers& racers) {
    return seat < std::ssize(racers) ? racers[static_cast<std::size_t>(seat)]
                                     : protocol::Racer{"Racer " + std::to_string(seat + 1), seat};
}

} // namespace mazerace::client
