// One frame of a match, ready to draw: the own racer predicted, the rivals interpolated, the clocks in seconds.
// Drawing needs nothing else, and knows nothing of the network. Positions are in mask pixels.
//
// In a maze that wraps, the own racer jumps by a lap at the seam. All else is at its copy that is nearest to the racer,
// which may lie outside the maze.
#pragma once

#include "client/core/scene/SceneThing.hpp"
#include "common/maze/PaintedBoard.hpp"
#include "common/sim/view/View.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace mazerace::client {

struct SceneRacer {
    int livery = 0; ///< From 0 to 63. It picks the racer's colour and shape.
    std::string name;
    Spot feet;
    Spot velocity; ///< Pixels a second.
    bool stunned = false;
    bool ghost = false; ///< Repeats a run from a replay.
    Seat seat = 0;
    int detail = 0;      ///< As a rival's Thing has it: what its components let others see.
    bool flying = false; ///< It has finished, and is back over the walls.

    std::optional<float> aim; ///< Radians. A mode's controls may say where the own player is pointing.
};

struct SceneStanding {
    int livery = 0;
    int place = 1;
    std::string name;
    bool self = false;
    int coins = 0;
    int points = 0;                     ///< From the floors that have ended.
    std::optional<float> finishSeconds; ///< Set once through this floor's exit.
    bool away = false;                  ///< Left, lost or idle.
    std::optional<int> lives;           ///< Empty for no limit.
    Seat seat = 0;
};

struct Scene {
    enum class Phase { Countdown, Racing, FloorOver };

    const ModeTraits* traits = &traitsOf({});

    View view;       ///< What the racer knows, with its own components. The rest of the scene follows from it.
    double tick = 0; ///< The moment that is drawn, within a tick or two of the view's.
    /// By id, without the rivals. Show those that the torch has reached, and glints.
    std::vector<SceneThing> things;

    /// Differs for each floor of each match, so that what was remembered can be forgotten.
    int floorSerial = 0;

    /// It holds a margin beyond the torchlight, which must stay black until the torch has reached it.
    std::shared_ptr<const KnownMaze> maze;
    std::shared_ptr<const PaintedBoard> board; ///< The maze's paint so far, or null. A tile's may come after its walls.
    std::string map;                           ///< The name of the floor's first maze, if that is a map.

    Phase phase = Phase::Countdown;
    float secondsToStart = 0; ///< Negative once the race is on.
    float secondsLeft = 0;
    int coins = 0;

    SceneRacer self;
    bool finished = false;
    float torchRadius = 0;
    float exitAngle = 0;      ///< Radians, clockwise from the right. It moves in steps of a 64th of a turn.
    float teleportCharge = 0; ///< Rises to 1 while standing on a teleporter.

    /// Runs from 0 to 1 during a teleporter's trip. The maze changes at some point on the way.
    std::optional<float> travel;

    std::vector<SceneRacer> rivals;       ///< Some are just beyond the light, and must not show.
    std::vector<SceneStanding> standings; ///< Best first.

    /// With nothing more to do on this floor.
    bool isDone() const { return finished || (ownStanding().lives == 0 && !self.stunned); }

    /// Before the standings have come, an empty one.
    SceneStanding ownStanding() const {
        const auto own = std::ranges::find_if(standings, &SceneStanding::self);
        return own != standings.end() ? *own : SceneStanding{};
    }
};

} // namespace mazerace::client
