#include "client/core/watch/Viewpoint.hpp"

#include "client/core/FrayBuilder.hpp"
#include "client/core/SceneBuilder.hpp"
#include "common/game/Vision.hpp"
#include "common/maze/Footprint.hpp"
#include "common/maze/Sight.hpp"

#include <set>

namespace mazerace::client {
namespace {

/// A view that was not looked through for this long has missed corridors.
constexpr double longestGlanceAwayTicks = 60;

const ShownRacer* findRacer(const Showing& showing, Seat seat) {
    const auto found = std::ranges::find(showing.racers, seat, &ShownRacer::seat);
    return found != showing.racers.end() && found->maze ? &*found : nullptr;
}

Fray frayInView(Fray fray, const View& view) {
    const auto unseen = [&](const auto& row) {
        return !std::ranges::binary_search(view.things, row.id, {}, &Thing::id);
    };
    for (SceneShot& shot : fray.shots) {
        shot.self = shot.seat == view.seat;
    }
    std::erase_if(fray.enemies, unseen);
    std::erase_if(fray.bolts, unseen);
    std::erase_if(fray.ghosts, unseen);
    markOwnGhosts(fray, view.seat);
    std::erase_if(fray.shots, [&](const SceneShot& shot) { return !shot.self && unseen(shot); });
    return fray;
}

Vec nearestDotOrExit(const View& view) {
    const auto nearest = std::ranges::min_element(view.things, {}, [&](const Thing& thing) {
        return std::tuple(!isFood(thing.kind), thing.kind != Thing::Kind::Exit,
                          lengthSquared(thing.position - view.position));
    });
    return nearest != view.things.end() ? nearest->position : view.position;
}

} // namespace

View viewOf(const Showing& showing, Seat seat) {
    const Spectacle& spectacle = *showing.spectacle;
    std::vector<std::shared_ptr<const PixelMask>> masks;
    std::ranges::transform(showing.mazes, std::back_inserter(masks),
                           [](const Showing::Maze& maze) { return maze.maze->sharedMask(); });
    const World world = worldOfRunners(spectacle, showing.tuning, std::move(masks));
    const Transform& place = world.transforms.at(seat);
    View view{.tick = spectacle.tick,
              .seat = seat,
              .tuning = showing.tuning,
              .stage = spectacle.stage,
              .maze = place.maze,
              .mazeSize = world.mask(place.maze).size(),
              .position = place.position,
              .walker = world.walkers.at(seat)};
    addRivalsInSight(world, seat, view.things);
    for (const Runner& runner : spectacle.runners) {
        view.scores.push_back({runner.seat, runner.score});
        view.fighter = runner.seat == seat ? runner.fighter : view.fighter;
        view.ship = runner.seat == seat ? runner.ship : view.ship;
    }
    const QuestGoal goal =
        view.ship ? QuestGoal::of(view.score().coins, view.ship->doorsPassed, view.stage.quota) : QuestGoal{};
    Senses senses(world.mask(place.maze), view);
    for (const Prop& prop : spectacle.props) {
        if (prop.maze == place.maze && isFleeting(prop.thing.kind)) {
            senses.consider(prop.thing);
        } else if (prop.maze == place.maze && !prop.taken(seat)) {
            view.things.push_back(prop.thing);
        }
        if (prop.maze == place.maze && goal.is(prop.thing)) {
            view.exit = {place.position, bearingOf(prop.thing.position - place.position)};
        }
    }
    if (view.score().lives) {
        view.exit.bearing = bearingOf(nearestDotOrExit(view) - place.position);
    }
    senses.tell(view);
    return view;
}

std::shared_ptr<const KnownMaze> Viewpoint::recall(const Showing& showing, const ShownRacer& racer) {
    const PixelMask& mask = showing.mazes.at(static_cast<std::size_t>(*racer.maze)).maze->mask();
    std::set<Tile> stoodOn;
    for (const RouteStep& step : std::span(*racer.trail).first(racer.trailSteps)) {
        if (step.maze == racer.maze) {
            stoodOn.insert(step.tile);
        }
    }
    auto maze = std::make_shared<KnownMaze>(mask.size(), mask.wraps());
    // Where the racer has only just come to, the torch will do the rest.
    for (const Tile tile : stoodOn.size() > 1 ? stoodOn : std::set<Tile>{}) {
        const TileShape room = Footprint(showing.tuning.bodyRadiusPixels).roomIn(mask, tile);
        for (const Tile seen : tilesInSight(mask, tile, room, showing.tuning.torchRadius / pixelUnits)) {
            maze->reveal({seen, mask.shape(seen), true});
        }
    }
    forEachTile(mask.size(), [&](Tile tile) { maze->reveal({tile, mask.shape(tile)}); });
    return maze;
}

std::optional<Scene> Viewpoint::sceneOf(const Showing& showing, Seat seat) {
    const ShownRacer* own = findRacer(showing, seat);
    if (own == nullptr) {
        return std::nullopt;
    }
    const bool lookedAway = showing.tick - std::exchange(m_tick, showing.tick) > longestGlanceAwayTicks;
    if (const std::pair now(showing.cut, seat); std::exchange(m_cutAndSeat, now) != now || lookedAway) {
        ++m_serial;
        m_mazes.clear();
    }
    std::shared_ptr<const KnownMaze>& maze = m_mazes[*own->maze];
    maze = maze ? maze : recall(showing, *own);

    const View view = viewOf(showing, seat);
    Scene scene = buildScene(view, own->racer, showing.tick, {});
    scene.floorSerial = -m_serial; // Those of the player's own races are positive.
    scene.phase = showing.phase;
    scene.maze = maze;
    scene.board = showing.mazes.at(static_cast<std::size_t>(*own->maze)).board;
    scene.map = showing.map;
    scene.traits = showing.traits;
    scene.fray = frayInView(showing.mazes.at(static_cast<std::size_t>(*own->maze)).fray, view);
    scene.standings.clear();
    for (const ShownRacer& racer : showing.racers) {
        scene.standings.push_back(racer.standing);
        scene.standings.back().self = racer.seat == seat;
        const auto sighted = [&](const Thing& thing) {
            return thing.kind == Thing::Kind::Rival && thing.id == racer.seat;
        };
        if (std::ranges::any_of(view.things, sighted)) {
            scene.rivals.push_back(racer.racer);
        }
    }
    gatherRoundSelf(scene);
    return scene;
}

std::vector<Cue> cuesFor(const Showing& showing, Seat seat) {
    std::vector<Cue> cues;
    for (const ShownCue& shown : showing.cues) {
        if (shown.seat == seat || (shown.cue.kind != Cue::Kind::Coin && shown.cue.kind != Cue::Kind::Stun)) {
            cues.push_back(shown.cue);
            cues.back().self = shown.seat == seat;
        }
    }
    return cues;
}

} // namespace mazerace::client
