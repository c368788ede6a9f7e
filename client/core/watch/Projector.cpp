#include "client/core/watch/Projector.hpp"

#include "client/core/Interpolator.hpp"
#include "client/core/ResultsBuilder.hpp"
#include "client/core/SceneBuilder.hpp"
#include "common/game/Systems.hpp"

#include <cmath>

namespace mazerace::client {
namespace {

void rankByDistance(std::vector<ShownRacer>& racers) {
    const auto rank = [](const ShownRacer& racer) {
        constexpr float never = std::numeric_limits<float>::max();
        if (racer.standing.lives) {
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

Sighting sightingIn(const Spectacle& spectacle, int maze, Lap lap) {
    Sighting sighting{.tick = spectacle.tick, .lap = lap};
    for (const Prop& prop : spectacle.props) {
        if (prop.maze == maze && isFleeting(prop.thing.kind)) {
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

ShownRacer Projector::racerOf(const Runner& runner, double tick) {
    const Spectacle& before = m_playhead.before();
    const Spectacle& after = m_playhead.after();
    const Tuning& tuning = m_film->start().tuning;
    const auto seat = static_cast<std::size_t>(runner.seat);
    ShownRacer shown{.seat = runner.seat,
                     .standing = standingOf({runner.seat, runner.score}, before.stage, m_film->roster().racers),
                     .tilesLeft = m_distances.left(before, runner),
                     .teleportCharge = std::min(1.0F, static_cast<float>(runner.walker.charge) /
                                                          static_cast<float>(tuning.chargeTicks)),
                     .fighter = runner.fighter};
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
        shown.racer.weapon = runner.fighter ? std::optional(runner.fighter->gun.weapon) : std::nullopt;
        shown.racer.ship = runner.ship ? std::optional(sceneShipOf(runner.ship->look)) : std::nullopt;
        shown.inMaze = !runner.score.finishedAt && (!runner.score.isOut() || shown.racer.stunned) &&
                       !travellingAt(runner.walker, tuning, before.tick);
    }
    dress(shown.racer, runner.seat, m_film->roster().racers);

    const Trail& trail = m_film->trails().at(seat);
    const Tick raced = std::max(0, before.tick - before.stage.startsAt);
    shown.trail = traced(seat).trail;
    shown.trailPlaces = traced(seat).places;
    shown.trailSteps = static_cast<std::size_t>(
        std::ranges::find_if(trail, [&](const RouteStep& step) { return step.tick > raced; }) - trail.begin());
    return shown;
}

std::vector<Showing::Maze> Projector::mazesAt(const Spectacle& spectacle) const {
    std::vector<Showing::Maze> mazes;
    mazes.reserve(m_mazes.size());
    for (std::size_t maze = 0; maze < m_mazes.size(); ++maze) {
        mazes.push_back(
            {m_mazes[maze], m_film->start().mazes[maze].arrival, {}, maze == 0 ? m_film->board() : nullptr});
    }
    // An exit looks open once it is so for anyone.
    View anyones{.tick = spectacle.tick, .tuning = m_film->start().tuning, .stage = spectacle.stage, .scores = {{}}};
    for (const Runner& runner : spectacle.runners) {
        anyones.scores[0].score.coins = std::max(anyones.scores[0].score.coins, runner.score.coins);
    }
    for (const Prop& prop : spectacle.props) {
        if (std::optional<SceneObject> object = objectOf(prop.thing, anyones)) {
            object->glints = false;
            mazes.at(static_cast<std::size_t>(prop.maze)).objects.push_back({*object, prop.takenBy});
        }
    }
    return mazes;
}

std::vector<ShownCue> Projector::cuesUpTo(Tick tick) {
    const std::vector<replay::Mark>& marks = m_film->marks();
    std::vector<ShownCue> cues;
    for (auto mark = std::ranges::upper_bound(marks, m_cuedTick, {}, &replay::Mark::tick);
         mark != marks.end() && mark->tick <= tick; ++mark) {
        const Seat seat = mark->event.seat;
        const Cue cue{cueKindOf(mark->event.kind).value(), false, racerAt(seat, m_film->roster().racers).name,
                      spotOf(mark->place.position)};
        cues.push_back({cue, seat, mark->place.maze});
    }
    m_cuedTick = tick;
    return cues;
}

void Projector::describe(Frame& frame, double tick, int cut) {
    tick = std::clamp<double>(tick, m_film->firstTick(), m_film->lastTick());
    m_playhead.moveTo(*m_film, static_cast<Tick>(tick));
    const Spectacle& spectacle = m_playhead.before();
    if (!m_spectacle || m_spectacle->tick != spectacle.tick) {
        m_spectacle = std::make_shared<const Spectacle>(spectacle);
    }
    if (std::exchange(m_cut, cut) != cut) {
        m_cuedTick = spectacle.tick;
        m_director = {};
    }

    const Stage& stage = spectacle.stage;
    Showing showing{.traits = &traitsOf(m_film->start().mode),
                    .cut = cut,
                    .tick = tick,
                    .tuning = m_film->start().tuning,
                    .spectacle = m_spectacle,
                    .phase = phaseOf(stage, static_cast<Tick>(std::ceil(tick))),
                    .secondsToStart = secondsOf(stage.startsAt - tick),
                    .secondsLeft = secondsLeftOf(stage, tick),
                    .mazes = mazesAt(spectacle),
                    .cues = cuesUpTo(spectacle.tick)};
    m_distances.work(spectacle);
    for (int maze = 0; Showing::Maze & shown : showing.mazes) {
        const Lap lap = shown.maze->mask().lap();
        shown.fray = frayBetween(sightingIn(spectacle, maze, lap), sightingIn(m_playhead.after(), maze, lap), tick);
        applyFright(shown.fray, stage, tick, tick);
        ++maze;
    }
    for (const Runner& runner : spectacle.runners) {
        ShownRacer& shown = showing.racers.emplace_back(racerOf(runner, tick));
        if (shown.maze) {
            aimByShots(shown.racer, shown.seat, showing.mazes.at(static_cast<std::size_t>(*shown.maze)).fray.shots);
        }
    }
    rankByDistance(showing.racers);
    showing.spotlight = m_director.choose(showing.racers, spectacle.tick);

    if (showing.phase == Scene::Phase::FloorOver && m_film->floorResults() && !frame.scene) {
        frame.floorResults =
            buildFloorResults(*m_film->floorResults(), tick - stage.endsAt, showing.tuning, *showing.traits);
    }
    frame.showing = std::move(showing);
}

} // namespace mazerace::client
