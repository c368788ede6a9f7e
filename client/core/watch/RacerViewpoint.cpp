#include "client/core/watch/RacerViewpoint.hpp"

#include "client/core/scene/SceneBuilder.hpp"
#include "common/maze/LineOfSight.hpp"
#include "common/maze/movement/CollisionDisc.hpp"
#include "common/sim/view/Visibility.hpp"

#include <set>

namespace mazerace::client {
namespace {

/// A view that was not looked through for this long has missed corridors.
constexpr double longestGlanceAwayTicks = 60;

const ShownRacer* findRacer(const SpectatorScene& spectatorScene, Seat seat) {
    const auto found = std::ranges::find(spectatorScene.racers, seat, &ShownRacer::seat);
    return found != spectatorScene.racers.end() && found->maze ? &*found : nullptr;
}

} // namespace

View viewOf(const SpectatorScene& spectatorScene, Seat seat) {
    const SpectatorView& spectatorView = *spectatorScene.spectatorView;
    std::vector<std::shared_ptr<const PixelMask>> masks;
    std::ranges::transform(spectatorScene.mazes, std::back_inserter(masks),
                           [](const SpectatorScene::Maze& maze) { return maze.maze->sharedMask(); });
    View view;
    buildView(worldOfRacers(*spectatorScene.traits, spectatorView, spectatorScene.view.tuning, std::move(masks)),
              spectatorView.props, seat, nullptr, view);
    return view;
}

std::shared_ptr<const KnownMaze> RacerViewpoint::recall(const SpectatorScene& spectatorScene, const ShownRacer& racer) {
    const PixelMask& mask = spectatorScene.mazes.at(static_cast<std::size_t>(*racer.maze)).maze->mask();
    std::set<Tile> stoodOn;
    for (const RouteStep& step : std::span(*racer.trail).first(racer.trailSteps)) {
        if (step.maze == racer.maze) {
            stoodOn.insert(step.tile);
        }
    }
    auto maze = std::make_shared<KnownMaze>(mask.size(), mask.wraps());
    // Where the racer has only just come to, the torch will do the rest.
    for (const Tile tile : stoodOn.size() > 1 ? stoodOn : std::set<Tile>{}) {
        const TileShape room = CollisionDisc(spectatorScene.view.tuning.bodyRadiusPixels).roomIn(mask, tile);
        for (const Tile seen : tilesInSight(mask, tile, room, spectatorScene.view.tuning.torchRadius / pixelUnits)) {
            maze->reveal({seen, mask.shape(seen), true});
        }
    }
    forEachTile(mask.size(), [&](Tile tile) { maze->reveal({tile, mask.shape(tile)}); });
    return maze;
}

std::optional<Scene> RacerViewpoint::sceneOf(const SpectatorScene& spectatorScene, Seat seat) {
    const ShownRacer* own = findRacer(spectatorScene, seat);
    if (own == nullptr) {
        return std::nullopt;
    }
    const bool lookedAway = spectatorScene.tick - std::exchange(m_tick, spectatorScene.tick) > longestGlanceAwayTicks;
    if (const std::pair now(spectatorScene.cut, seat); std::exchange(m_cutAndSeat, now) != now || lookedAway) {
        ++m_serial;
        m_mazes.clear();
    }
    std::shared_ptr<const KnownMaze>& maze = m_mazes[*own->maze];
    maze = maze ? maze : recall(spectatorScene, *own);

    const View view = viewOf(spectatorScene, seat);
    Scene scene = buildScene(*spectatorScene.traits, view, own->racer, spectatorScene.tick, {});
    scene.floorSerial = -m_serial; // Those of the player's own races are positive.
    scene.phase = spectatorScene.phase;
    scene.maze = maze;
    scene.board = spectatorScene.mazes.at(static_cast<std::size_t>(*own->maze)).board;
    scene.map = spectatorScene.map;
    std::ranges::copy_if(spectatorScene.mazes.at(static_cast<std::size_t>(*own->maze)).things,
                         std::back_inserter(scene.things),
                         [&](const SceneThing& shown) { return findById(view.things, shown.id()) != nullptr; });
    scene.standings.clear();
    for (const ShownRacer& racer : spectatorScene.racers) {
        scene.standings.push_back(racer.standing);
        scene.standings.back().self = racer.seat == seat;
        if (findById(view.things, racer.seat) != nullptr) {
            scene.rivals.push_back(racer.racer);
        }
    }
    gatherRoundSelf(scene);
    if (scene.self.flying) {
        showWholeMaze(scene, spectatorScene);
    }
    return scene;
}

void showWholeMaze(Scene& scene, const SpectatorScene& spectatorScene) {
    if (scene.view.maze >= std::ssize(spectatorScene.mazes)) {
        return;
    }
    const SpectatorScene::Maze& maze = spectatorScene.mazes[static_cast<std::size_t>(scene.view.maze)];
    SeatSet racing = 0;
    scene.rivals.clear();
    for (const ShownRacer& racer : spectatorScene.racers) {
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

std::vector<SceneEvent> eventsFor(const SpectatorScene& spectatorScene, const Scene& scene) {
    std::vector<SceneEvent> events;
    for (SceneEvent shown : spectatorScene.events) {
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
