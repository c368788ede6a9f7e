// One frame of a floor that is being watched, live or from a replay: all of its mazes and everyone in them.
// It is plain data that shares nothing which changes, so any thread may keep it. Positions are in mask pixels.
#pragma once

#include "client/core/scene/Scene.hpp"
#include "common/sim/results/FloorRecord.hpp"
#include "common/sim/view/SpectatorView.hpp"

namespace mazerace::client {

struct ShownRacer {
    Seat seat = 0;
    SceneRacer racer;
    std::optional<int> maze; ///< Empty for one who has left the match.
    bool inMaze = false;     ///< Not through the exit, and not on a teleporter's trip.
    SceneStanding standing;  ///< Its place is by the distance left.

    /// The shortest walk through the coins still needed to this maze's exit. Empty if there is none.
    std::optional<int> tilesLeft;
    float teleportCharge = 0;
    ComponentValues components;

    /// The first `trailSteps` lie behind it. The rest, in a replay, are still to come.
    std::shared_ptr<const Trail> trail;
    std::size_t trailSteps = 0;
    std::shared_ptr<const std::vector<Pixel>> trailPlaces; ///< Where to draw each step.
};

/// Whom the automatic director would show.
struct DirectorChoice {
    enum class Reason { Leading, Overtaking, Teleporting, Finishing };

    Seat seat = 0;
    Reason reason = Reason::Leading;
    std::optional<Seat> rival; ///< Who is being overtaken.

    friend bool operator==(const DirectorChoice&, const DirectorChoice&) = default;
};

struct SpectatorScene {
    struct Maze {
        std::shared_ptr<const KnownMaze> maze; ///< Known all over. The same object for as long as the floor is shown.
        Tile arrival;

        std::shared_ptr<const PaintedBoard> board; ///< Its paint, or null.
        std::vector<SceneThing> things;            ///< By id.
    };

    const ModeTraits* traits = &traitsOf({});

    /// Changes with the floor and with every jump in time, after which nothing remembered or in motion still holds.
    int cut = 0;
    double tick = 0;
    View view; ///< The tick, the stage and the tuning, as for a racer with the most coins that anyone has.
    std::shared_ptr<const SpectatorView> spectatorView; ///< The last frame at or before the tick. It has the stage.

    Scene::Phase phase = Scene::Phase::Countdown;
    float secondsToStart = 0; ///< Negative once the race is on.
    float secondsLeft = 0;

    std::string map; ///< The name of the first maze, if that is a map.
    std::vector<Maze> mazes;
    std::vector<ShownRacer> racers;               ///< Best first.
    std::vector<SceneEvent> events;               ///< Since the frame before.
    std::optional<DirectorChoice> directorChoice; ///< Empty if nobody is in the match.
    bool stalled = false; ///< The stream has run dry: under a delay, until the next floor has ended.
};

/// Null for nobody, and for one who has left the match.
inline const ShownRacer* racerIn(const SpectatorScene& spectatorScene, std::optional<Seat> seat) {
    const auto found =
        std::ranges::find_if(spectatorScene.racers, [&](const ShownRacer& racer) { return racer.seat == seat; });
    return found != spectatorScene.racers.end() && found->maze ? &*found : nullptr;
}

/// A replay's timeline.
struct Playback {
    struct Floor {
        int floor = 1;
        Tick firstTick = 0;
        Tick startsAt = 0;
        Tick endsAt = 0;
    };

    struct Mark {
        Tick tick = 0;
        std::string name;
        int livery = 0;
        EventKind event = 0; ///< A milestone.
    };

    struct Outline {
        Tick lastTick = 0;
        bool cutShort = false;
        std::vector<Floor> floors;
        std::vector<Mark> marks;
    };

    std::shared_ptr<const Outline> outline;
    double tick = 0;
    double speed = 1;
    bool paused = false;
};

} // namespace mazerace::client
