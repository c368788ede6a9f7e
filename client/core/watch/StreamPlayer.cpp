#include "client/core/watch/StreamPlayer.hpp"

#include "client/core/ClientMode.hpp"
#include "client/core/match/Interpolator.hpp"
#include "client/core/scene/ResultsBuilder.hpp"
#include "client/core/scene/SceneBuilder.hpp"
#include "common/sim/Walking.hpp"

#include <cmath>

namespace mazerace::client {
namespace {

void rankRacers(std::vector<ShownRacer>& racers, const ModeTraits& traits) {
    const auto rank = [&](const ShownRacer& racer) {
        constexpr float never = std::numeric_limits<float>::max();
        if (traits.ranksByPoints) {
            return std::tuple(0.0F, false, -racer.standing.points);
        }
        return std::tuple(racer.standing.finishSeconds.value_or(never), racer.standing.away,
                          racer.tilesLeft.value_or(std::numeric_limits<int>::max()));
    };
    std::ranges::stable_sort(racers, {}, rank);
    for (ShownRacer& racer : racers) {
        racer.standing.place = static_cast<int>(std::ranges::find(racers, rank(racer), rank) - racers.begin()) + 1;
    }
}

Sighting sightingIn(const SpectatorView& spectatorView, int maze, Lap lap) {
    Sighting sighting{.tick = spectatorView.tick, .lap = lap};
    for (const Prop& prop : spectatorView.props) {
        if (prop.maze == maze) {
            sighting.things.push_back(prop.thing);
        }
    }
    return sighting;
}

} // namespace

StreamPlayer::StreamPlayer(const replay::FloorTimeline& timeline)
    : m_timeline(&timeline),
      m_tracer(timeline.mazes(), timeline.start().tuning),
      m_distances(timeline.mazes(), timeline.start()) {
    for (const auto& mask : timeline.mazes()) {
        m_mazes.push_back(knownAllOver(*mask));
    }
}

const StreamPlayer::Traced& StreamPlayer::traced(std::size_t seat) {
    constexpr std::size_t doubtfulSteps = 16; // The next step can change where the last few are drawn.
    m_trails.resize(m_timeline->trails().size());
    Traced& known = m_trails.at(seat);
    if (const Trail& trail = m_timeline->trails()[seat]; known.trail->size() != trail.size()) {
        std::vector<Pixel> places = *known.places;
        const std::size_t from = places.size() - std::min(places.size(), 2 * doubtfulSteps);
        const std::vector<Pixel> fresh = m_tracer.trace(std::span(trail).subspan(from));
        const std::size_t leadIn = from > 0 ? doubtfulSteps : 0;
        places.resize(from + leadIn);
        std::ranges::copy(std::span(fresh).subspan(leadIn), std::back_inserter(places));
        known = {std::make_shared<const Trail>(trail), std::make_shared<const std::vector<Pixel>>(std::move(places))};
    }
    return known;
}

ShownRacer StreamPlayer::racerOf(const RacerState& runner, double tick) {
    const SpectatorView& before = m_playhead.before();
    const SpectatorView& after = m_playhead.after();
    const Tuning& tuning = m_timeline->start().tuning;
    const auto seat = static_cast<std::size_t>(runner.seat);
    ShownRacer shown{.seat = runner.seat,
                     .standing = standingOf({runner.seat, runner.score}, before.stage, m_timeline->roster().racers),
                     .tilesLeft = m_distances.left(before, runner),
                     .teleportCharge = std::min(1.0F, static_cast<float>(runner.walker.charge) /
                                                          static_cast<float>(tuning.chargeTicks)),
                     .components = runner.components};
    if (runner.place) {
        const Transform next =
            seat < after.runners.size() ? after.runners[seat].place.value_or(*runner.place) : *runner.place;
        const Lap lap = m_timeline->mazes().at(static_cast<std::size_t>(runner.place->maze))->lap();
        const Vec to = next.maze == runner.place->maze ? lap.nearest(next.position, runner.place->position)
                                                       : runner.place->position;
        const Tick gap = std::max(1, after.tick - before.tick);
        shown.racer = racerBetween(runner.place->position, to, gap, (tick - before.tick) / gap);
        shown.racer.stunned = stunnedAt(runner.walker, tuning, before.tick);
        shown.maze = runner.place->maze;
        shown.racer.detail = runner.components.rivalBits();
        shown.racer.flying = fliesAt(traitsOf(m_timeline->start().mode), runner.score, before.stage, before.tick);
        shown.inMaze = !runner.score.finishedAt && (!runner.score.isOut() || shown.racer.stunned) &&
                       !travellingAt(runner.walker, tuning, before.tick);
    }
    shown.racer.seat = runner.seat;
    dress(shown.racer, runner.seat, m_timeline->roster().racers);

    const Trail& trail = m_timeline->trails().at(seat);
    const Tick raced = std::max(0, before.tick - before.stage.startsAt);
    shown.trail = traced(seat).trail;
    shown.trailPlaces = traced(seat).places;
    shown.trailSteps = static_cast<std::size_t>(
        std::ranges::find_if(trail, [&](const RouteStep& step) { return step.tick > raced; }) - trail.begin());
    return shown;
}

std::vector<SpectatorScene::Maze> StreamPlayer::mazesAt(double tick) const {
    std::vector<SpectatorScene::Maze> mazes;
    for (int index = 0; const auto& known : m_mazes) {
        const Lap lap = known->mask().lap();
        SpectatorScene::Maze maze{.maze = known,
                                  .arrival = m_timeline->start().mazes[mazes.size()].arrival,
                                  .board = index == 0 ? m_timeline->board() : nullptr,
                                  .things = thingsBetween(sightingIn(m_playhead.before(), index, lap),
                                                          sightingIn(m_playhead.after(), index, lap), tick)};
        for (SceneThing& shown : maze.things) {
            shown.takenBy = findById(m_playhead.before().props, shown.id())->takenBy;
        }
        mazes.push_back(std::move(maze));
        ++index;
    }
    return mazes;
}

std::vector<SceneEvent> StreamPlayer::eventsUpTo(const SpectatorView& spectatorView) {
    const Events& all = m_timeline->events();
    std::vector<SceneEvent> events;
    for (auto next = std::ranges::upper_bound(all, std::exchange(m_shownUpTo, spectatorView.tick), {}, &Event::tick);
         next != all.end() && next->tick <= spectatorView.tick; ++next) {
        SceneEvent& shown = events.emplace_back(SceneEvent{*next});
        dress(shown, next->seat, m_timeline->roster().racers);
        std::optional<Transform> place = next->place;
        if (const Prop* subject = findById(spectatorView.props, next->entity)) {
            shown.subject = subject->thing;
            place = place.value_or(Transform{subject->maze, subject->thing.position});
        } else if (!place && next->seat != Event::nobody && next->seat < std::ssize(spectatorView.runners)) {
            place = spectatorView.runners[static_cast<std::size_t>(next->seat)].place;
        }
        shown.where = place ? std::optional(spotOf(place->position)) : std::nullopt;
        shown.maze = place ? place->maze : 0;
    }
    return events;
}

void StreamPlayer::describe(ClientFrame& frame, double tick, int cut) {
    tick = std::clamp<double>(tick, m_timeline->firstTick(), m_timeline->lastTick());
    m_playhead.moveTo(*m_timeline, static_cast<Tick>(tick));
    const SpectatorView& spectatorView = m_playhead.before();
    if (!m_spectatorView || m_spectatorView->tick != spectatorView.tick) {
        m_spectatorView = std::make_shared<const SpectatorView>(spectatorView);
    }
    if (std::exchange(m_cut, cut) != cut) {
        m_shownUpTo = spectatorView.tick;
        m_director = {};
    }

    const Stage& stage = spectatorView.stage;
    SpectatorScene spectatorScene{
        .traits = &traitsOf(m_timeline->start().mode),
        .cut = cut,
        .tick = tick,
        .view = {.tick = spectatorView.tick, .tuning = m_timeline->start().tuning, .stage = stage, .scores = {{}}},
        .spectatorView = m_spectatorView,
        .phase = phaseOf(stage, static_cast<Tick>(std::ceil(tick))),
        .secondsToStart = secondsOf(stage.startsAt - tick),
        .secondsLeft = secondsLeftOf(stage, tick),
        .mazes = mazesAt(tick),
        .events = eventsUpTo(spectatorView)};
    m_distances.work(spectatorView);
    for (const RacerState& runner : spectatorView.runners) {
        spectatorScene.racers.push_back(racerOf(runner, tick));
        spectatorScene.view.scores[0].score.coins = std::max(spectatorScene.view.score().coins, runner.score.coins);
    }

    rankRacers(spectatorScene.racers, *spectatorScene.traits);
    spectatorScene.directorChoice = m_director.choose(spectatorScene.racers, spectatorView.tick);

    if (spectatorScene.phase == Scene::Phase::FloorOver && m_timeline->floorResults() && !frame.scene) {
        frame.floorResults =
            buildFloorResults(*m_timeline->floorResults(), tick, spectatorScene.view, *spectatorScene.traits);
        m_reveal = m_reveal ? m_reveal : buildReveal(*m_timeline);
        frame.reveal = m_reveal;
    }
    frame.spectatorScene = std::move(spectatorScene);
}

} // namespace mazerace::client
