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

std::vector<SceneObject> objectsOf(const View& view) {
    using Kind = SceneObject::Kind;
    std::vector<SceneObject> objects;
    for (const Thing& thing : view.things) {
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

std::vector<SceneStanding> standingsOf(const View& view, const std::vector<std::string>& names) {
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
        standings.push_back({.seat = row.seat,
                             .place = static_cast<int>(place),
                             .name = nameOf(row.seat, names),
                             .self = row.seat == view.seat,
                             .coins = row.score.coins,
                             .points = row.score.points,
                             .away = row.score.away});
        if (row.score.finishedAt) {
            standings.back().finishSeconds = seconds(*row.score.finishedAt - view.stage.startsAt);
        }
    }
    return standings;
}

Scene::Phase phaseOf(const View& view) {
    if (view.stage.racingAt(view.tick)) {
        return Scene::Phase::Racing;
    }
    return view.tick <= view.stage.startsAt ? Scene::Phase::Countdown : Scene::Phase::FloorOver;
}

} // namespace

Scene buildScene(const Predictor& predictor, double tick, const std::vector<std::string>& names) {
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
                .objects = objectsOf(view),
                .standings = standingsOf(view, names)};
    scene.self.seat = view.seat;
    scene.self.name = nameOf(view.seat, names);
    scene.self.stunned = stunnedAt(view.walker, view.tuning, view.tick);
    if (predictor.inTransit() || travellingAt(view.walker, view.tuning, view.tick)) {
        scene.travel = share(tick - *view.walker.departedAt, view.tuning.tripTicks);
    }
    return scene;
}

ResultsView buildResults(const protocol::Results& results) {
    ResultsView view{.floor = results.floor, .seed = results.seed};
    for (const auto& [name, standing] : results.rows) {
        view.rows.push_back({.seat = standing.seat,
                             .place = standing.place,
                             .name = name,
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

LobbyView buildLobby(const protocol::RoomState& room, const std::string& serverName) {
    LobbyView lobby{.server = serverName,
                    .room = room.room,
                    .playersNeeded = room.playersNeeded,
                    .matchRunning = room.matchRunning};
    for (const protocol::RoomState::Member& member : room.members) {
        lobby.players.push_back({member.name, member.you, member.ready, member.bot});
    }
    return lobby;
}

std::string nameOf(Seat seat, const std::vector<std::string>& names) {
    return seat < std::ssize(names) ? names[static_cast<std::size_t>(seat)] : "Racer " + std::to_string(seat + 1);
}

} // namespace mazerace::client
