#include "client/core/watch/Projector.hpp"

#include "client/core/ClientMode.hpp"
#include "client/core/Interpolator.hpp"
#include "client/core/ResultsBuilder.hpp"
#include "client/core/SceneBuilder.hpp"
#include "common/sim/Systems.hpp"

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

Sighting sightingIn(const SpectatorView& spectacle, int maze, Lap lap) {
    Sighting sighting{.tick = spectacle.tick, .lap = lap};
    for (const Prop& prop : spectacle.props) {
        if (prop.maze == maze) {
            sighting.things.push_back(prop.thing);
        }
    }
    return sighting;
}

} // namespace

Projector::Projector(const replay::Film& film)
    : m_film(&film), m_tracer(film.mazes(), film.start().tuning), m_distances(film.mazes(), film.start()) {
    for (const auto& mask : film.mazes()) {
        m_mazes.push_back(knownAllOver(*mask));
    }
}

const Projector::Traced& Projector::traced(std::size_t seat) {
    constexpr std::size_t doubtfulSteps = 16; // The next step can change where the last few are drawn.
    m_trails.resize(m_film->trails().size());
    Traced& known = m_trails.at(seat);
    if (const Trail& trail = m_film->trails()[seat]; known.trail->size() != trail.size()) {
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

ShownRacer Projector::racerOf(const RacerState& runner, double tick) {
    const SpectatorView& before = m_playhead.before();
    const SpectatorView& after = m_playhead.after();
    const Tuning& tuning = m_film->start().tuning;
    const auto seat = static_cast<std::size_t>(runner.seat);
    ShownRacer shown{.seat = runner.seat,
                     .standing = standingOf({runner.seat, runner.score}, before.stage, m_film->roster().racers),
                     .tilesLeft = m_distances.left(before, runner),
                     .teleportCharge = std::min(1.0F, static_cast<float>(runner.walker.charge) /
                                                          static_cast<float>(tuning.chargeTicks)),
                     .components = runner.components};
    if (runner.place) {
        const Transform next =
            seat < after.runners.size() ? after.runners[seat].place.value_or(*runner.place) : *runner.place;
        const Lap lap = m_film->mazes().at(static_cast<std::size_t>(runner.place->maze))->lap();
        const Vec to = next.maze == runner.place->maze ? lap.nearest(next.position, runner.place->position)
                                                       : runner.place->position;
        const Tick gap = std::max(1, after.tick - before.tick);
        shown.racer = racerBetween(runner.place->position, to, gap, (tick - before.tick) / gap);
        shown.racer.stunned = stunnedAt(runner.walker, tuning, before.tick);
        shown.maze = runner.place->maze;
        shown.racer.detail = runner.components.rivalBits();
        shown.racer.flying = fliesAt(traitsOf(m_film->start().mode), runner.score, before.stage, before.tick);
        shown.inMaze = !runner.score.finishedAt && (!runner.score.isOut() || shown.racer.stunned) &&
                       !travellingAt(runner.walker, tuning, before.tick);
    }
    shown.racer.seat = runner.seat;
    dress(shown.racer, runner.seat, m_film->roster().racers);

    const Trail& trail = m_film->trails().at(seat);
    const Tick raced = std::max(0, before.tick - before.stage.startsAt);
    shown.trail = traced(seat).trail;
    shown.trailPlaces = traced(seat).places;
    shown.trailSteps = static_cast<std::size_t>(
        std::ranges::find_if(trail, [&](const RouteStep& step) { return step.tick > raced; }) - trail.begin());
    return shown;
}

std::vector<Showing::Maze> Projector::mazesAt(double tick) const {
    std::vector<Showing::Maze> mazes;
    for (int index = 0; const auto& known : m_mazes) {
        const Lap lap = known->mask().lap();
        Showing::Maze maze{.maze = known,
                           .arrival = m_film->start().mazes[mazes.size()].arrival,
                           .board = index == 0 ? m_film->board() : nullptr,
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

std::vector<SceneEvent> Projector::eventsUpTo(const SpectatorView& spectacle) {
    const Events& all = m_film->events();
    std::vector<SceneEvent> events;
    for (auto next = std::ranges::upper_bound(all, std::exchange(m_shownUpTo, spectacle.tick), {}, &Event::tick);
         next != all.end() && next->tick <= spectacle.tick; ++next) {
        SceneEvent& shown = events.emplace_back(SceneEvent{*next});
        dress(shown, next->seat, m_film->roster().racers);
        std::optional<Transform> place = next->place;
        if (const Prop* subject = findById(spectacle.props, next->entity)) {
            shown.subject = subject->thing;
            place = place.value_or(Transform{subject->maze, subject->thing.position});
        } else if (!place && next->seat != Event::nobody && next->seat < std::ssize(spectacle.runners)) {
            place = spectacle.runners[static_cast<std::size_t>(next->seat)].place;
        }
        shown.where = place ? std::optional(spotOf(place->position)) : std::nullopt;
        shown.maze = place ? place->maze : 0;
    }
    return events;
}

void Projector::describe(Frame& frame, double tick, int cut) {
    tick = std::clamp<double>(tick, m_film->firstTick(), m_film->lastTick());
    m_playhead.moveTo(*m_film, static_cast<Tick>(tick));
    const SpectatorView& spectacle = m_playhead.before();
    if (!m_spectacle || m_spectacle->tick != spectacle.tick) {
        m_spectacle = std::make_shared<const SpectatorView>(spectacle);
    }
    if (std::exchange(m_cut, cut) != cut) {
        m_shownUpTo = spectacle.tick;
        m_director = {};
    }

    const Stage& stage = spectacle.stage;
    Showing showing{.traits = &traitsOf(m_film->start().mode),
                    .cut = cut,
                    .tick = tick,
                    .view = {.tick = spectacle.tick, .tuning = m_film->start().tuning, .stage = stage, .scores = {{}}},
                    .spectacle = m_spectacle,
                    .phase = phaseOf(stage, static_cast<Tick>(std::ceil(tick))),
                    .secondsToStart = secondsOf(stage.startsAt - tick),
                    .secondsLeft = secondsLeftOf(stage, tick),
                    .mazes = mazesAt(tick),
                    .events = eventsUpTo(spectacle)};
    m_distances.work(spectacle);
    for (const RacerState& runner : spectacle.runners) {
        showing.racers.push_back(racerOf(runner, tick));
        showing.view.scores[0].score.coins = std::max(showing.view.score().coins, runner.score.coins);
    }

    rankRacers(showing.racers, *showing.traits);
    showing.spotlight = m_director.choose(showing.racers, spectacle.tick);

    if (showing.phase == Scene::Phase::FloorOver && m_film->floorResults() && !frame.scene) {
        frame.floorResults = buildFloorResults(*m_film->floorResults(), tick, showing.view, *showing.traits);
        m_reveal = m_reveal ? m_reveal : buildReveal(*m_film);
        frame.reveal = m_reveal;
    }
    frame.showing = std::move(showing);
}

} // namespace mazerace::client
