#include "client/core/watch/Viewpoint.hpp"

#include "client/core/SceneBuilder.hpp"
#include "common/maze/Footprint.hpp"
#include "common/maze/Sight.hpp"
#include "common/sim/Vision.hpp"

#include <set>

namespace mazerace::client {
namespace {

/// A view that was not looked through for this long has missed corridors.
constexpr double longestGlanceAwayTicks = 60;

const ShownRacer* findRacer(const Showing& showing, Seat seat) {
    const auto found = std::ranges::find(showing.racers, seat, &ShownRacer::seat);
    return found != showing.racers.end() && found->maze ? &*found : nullptr;
}

} // namespace

View viewOf(const Showing& showing, Seat seat) {
    const SpectatorView& spectacle = *showing.spectacle;
    std::vector<std::shared_ptr<const PixelMask>> masks;
    std::ranges::transform(showing.mazes, std::back_inserter(masks),
                           [](const Showing::Maze& maze) { return maze.maze->sharedMask(); });
    View view;
    buildView(worldOfRacers(*showing.traits, spectacle, showing.view.tuning, std::move(masks)), spectacle.props, seat,
              nullptr, view);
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
        const TileShape room = Footprint(showing.view.tuning.bodyRadiusPixels).roomIn(mask, tile);
        for (const Tile seen : tilesInSight(mask, tile, room, showing.view.tuning.torchRadius / pixelUnits)) {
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
    Scene scene = buildScene(*showing.traits, view, own->racer, showing.tick, {});
    scene.floorSerial = -m_serial; // Those of the player's own races are positive.
    scene.phase = showing.phase;
    scene.maze = maze;
    scene.board = showing.mazes.at(static_cast<std::size_t>(*own->maze)).board;
    scene.map = showing.map;
    std::ranges::copy_if(showing.mazes.at(static_cast<std::size_t>(*own->maze)).things,
                         std::back_inserter(scene.things),
                         [&](const SceneThing& shown) { return findById(view.things, shown.id()) != nullptr; });
    scene.standings.clear();
    for (const ShownRacer& racer : showing.racers) {
        scene.standings.push_back(racer.standing);
        scene.standings.back().self = racer.seat == seat;
        if (findById(view.things, racer.seat) != nullptr) {
            scene.rivals.push_back(racer.racer);
        }
    }
    gatherRoundSelf(scene);
    if (scene.self.flying) {
        showWholeMaze(scene, showing);
    }
    return scene;
}

void showWholeMaze(Scene& scene, const Showing& showing) {
    if (scene.view.maze >= std::ssize(showing.mazes)) {
        return;
    }
    const Showing::Maze& maze = showing.mazes[static_cast<std::size_t>(scene.view.maze)];
    SeatSet racing = 0;
    scene.rivals.clear();
    for (const ShownRacer& racer : showing.racers) {
        racing |= racer.inMaze ? seatBit(racer.seat) : 0;
        if (racer.seat != scene.view.seat && racer.maze == scene.view.maze && (racer.inMaze || racer.racer.flying)) {
            scene.rivals.push_back(racer.racer);
        }
    }
    scene.maze = maze.maze;
    scene.board = maze.board;
    scene.things = maze.things;
    std::erase_if(scene.things,
                  [&](const SceneThing& shown) { return shown.takenBy != 0 && (racing & ~shown.takenBy) == 0; });
}

std::vector<SceneEvent> eventsFor(const Showing& showing, const Scene& scene) {
    std::vector<SceneEvent> events;
    for (SceneEvent shown : showing.events) {
        shown.self = shown.event.seat == scene.view.seat;
        const bool predicted =
            eventTypeOf(shown.event.kind).audience == EventType::Audience::Spectators && shown.maze == scene.view.maze;
        if (shown.self || predicted || eventFor(shown.event, scene.view, scene.maze->mask())) {
            events.push_back(shown);
        }
    }
    return events;
}

} // namespace mazerace::client
