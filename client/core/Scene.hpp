// One frame of a match, ready to draw: the own racer predicted, the rivals interpolated, the clocks in seconds.
// Drawing needs nothing else, and knows nothing of ticks or the network. Positions are in mask pixels.
#pragma once

#include "client/core/Fray.hpp"
#include "common/game/KnownMaze.hpp"
#include "common/game/ModeTraits.hpp"
#include "common/game/Stage.hpp"
#include "common/maze/Board.hpp"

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
    bool ghost = false;           ///< Repeats a run from a replay.
    std::optional<Weapon> weapon; ///< In a mode with enemies, where one who is stunned has fallen.
    std::optional<float> aim;     ///< Radians. For a moment after a shot; the window knows the own player's better.
};

struct SceneObject {
    enum class Kind { Coin, Teleporter, Exit, Chest, Spikes, Lamp, Crystal, Heart, Scattergun, Lance, Web };

    int id = 0; ///< The same from frame to frame.
    Kind kind = Kind::Coin;
    Spot centre;
    bool glints = false; ///< A coin, a crystal or a weapon that is near enough to show through walls.
    bool open = false;   ///< An exit or chest that would let the racer through.
    float raised =
        0; ///< Spikes: 0 is down, up to 0.4 is the warning, and 1 stuns. A web: falls from 1 to 0 as it goes.
    Colour colour = 0; ///< A lamp's, like the next.
    float radius = 0;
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
};

/// The own player, in a mode with enemies.
struct SceneFighter {
    Fighter state;
    int fullHealth = 0;
    bool shielded = false;                ///< Just after a restart.
    bool slowed = false;                  ///< By a web.
    std::optional<Thing::Kind> noRoomFor; ///< An item underfoot.
    Noises noises;
};

struct Scene {
    enum class Phase { Countdown, Racing, FloorOver };

    const ModeTraits* traits = &traitsOf({});

    /// Differs for each floor of each match, so that what was remembered can be forgotten.
    int floorSerial = 0;
    int floor = 1;
    int floorCount = 5; ///< 0 when endless.
    int mazeIndex = 0;  ///< Which of the floor's mazes the racer is in.
    int theme = 0;      ///< From 0; wrap it round the themes that exist.

    /// It holds a margin beyond the torchlight, which must stay black until the torch has reached it.
    std::shared_ptr<const KnownMaze> maze;
    std::shared_ptr<const Board> board; ///< The maze's paint so far, or null. A tile's may come after its walls.
    std::string map;                    ///< The name of the floor's first maze, if that is a map.

    Phase phase = Phase::Countdown;
    float secondsToStart = 0; ///< Negative once the race is on.
    float secondsLeft = 0;
    int coins = 0;
    int quota = 0;

    SceneRacer self;
    bool finished = false;
    float torchRadius = 0;
    float exitAngle = 0;      ///< Radians, clockwise from the right. It moves in steps of a 64th of a turn.
    float teleportCharge = 0; ///< Rises to 1 while standing on a teleporter.

    /// Runs from 0 to 1 during a teleporter's trip. The maze changes at some point on the way.
    std::optional<float> travel;

    std::vector<SceneRacer> rivals;       ///< Some are just beyond the light, and must not show.
    std::vector<SceneObject> objects;     ///< Likewise: show those that the torch has reached, and glints.
    std::vector<SceneStanding> standings; ///< Best first.

    std::optional<SceneFighter> fighter;
    Guardian guardian;
    Fray fray;
};

/// Something that just happened, for effects and the feed to react to.
struct Cue {
    enum class Kind { Coin, QuotaMet, Teleport, Stun, Finish };

    Kind kind = Kind::Coin;
    bool self = false;
    std::string name;
    Spot where; ///< For the own racer only.
};

} // namespace mazerace::client
