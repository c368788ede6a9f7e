// One frame of a match, ready to draw: the own racer predicted, the rivals interpolated, the clocks in seconds.
// Drawing needs nothing else, and knows nothing of ticks or the network. Positions are in mask pixels.
//
// In a maze that wraps, the own racer jumps by a lap at the seam. All else is at its copy that is nearest to the racer,
// which may lie outside the maze.
#pragma once

#include "client/core/Fray.hpp"
#include "client/core/SceneThing.hpp"
#include "client/features/flight/ShipScene.hpp"
#include "common/maze/Board.hpp"
#include "common/modes/spelunk/Prizes.hpp"
#include "common/sim/KnownMaze.hpp"
#include "common/sim/ModeTraits.hpp"
#include "common/sim/Stage.hpp"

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
    int detail = 0; ///< As a rival's Thing has it: what its components let others see.

    // LEGACY
    std::optional<Weapon> weapon;  ///< In a mode with enemies, where one who is stunned has fallen.
    std::optional<float> aim;      ///< Radians. For a moment after a shot; the window knows the own player's better.
    std::optional<SceneShip> ship; ///< Its `feet` are its centre, and one that is stunned has been destroyed.
};

struct SceneObject {
    enum class Kind {
        Coin,
        Teleporter,
        Exit,
        Chest,
        Spikes,
        Lamp,
        Crystal,
        Heart,
        Scattergun,
        Lance,
        Web,
        Door,
        Keycard,
        Artifact,
        Mouth,
        Dot,
        Orb,
        Portal
    };

    int id = 0; ///< The same from frame to frame.
    Kind kind = Kind::Coin;
    Spot centre;
    bool glints = false; ///< A coin, a crystal or a weapon that is near enough to show through walls.
    bool open = false;   ///< An exit, chest, mouth, portal or door that would let the racer through.
    float raised =
        0; ///< Spikes: 0 is down, up to 0.4 is the warning, and 1 stuns. A web: falls from 1 to 0 as it goes.
    Colour colour = 0; ///< A lamp's, like the next.
    float radius = 0;  ///< Of a door, half of its width.

    int rank = 0;            ///< A door's or a keycard's, from 0.
    bool upright = false;    ///< A door across a tunnel that runs sideways.
    bool checkpoint = false; ///< The door at which the racer would restart.
    bool guarded = false;    ///< A keycard that has to be won from a boss.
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
    std::optional<int> lives;           ///< In a mode that counts them, whose points and places change as it is played.
};

/// The own player, in a mode with enemies.
struct SceneFighter {
    Fighter state;
    int fullHealth = 0;
    bool shielded = false;              ///< Just after a restart.
    bool slowed = false;                ///< By a web.
    std::optional<ThingKind> noRoomFor; ///< An item underfoot.
    Noises noises;
};

/// The own player, in a mode that is flown. The scene's coins are the prizes held: the cards, and then the artifact.
struct SceneQuest {
    int doorsPassed = 0;
    QuestGoal goal; ///< What the scene's exitAngle points to.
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

    // LEGACY, like objects
    std::optional<SceneFighter> fighter;
    std::optional<SceneQuest> quest;
    std::optional<SceneHaunt> haunt;
    Guardian guardian;
    Fray fray;

    /// With nothing more to do on this floor.
    bool isDone() const { return finished || (ownStanding().lives == 0 && !self.stunned); }

    /// Before the standings have come, an empty one.
    SceneStanding ownStanding() const {
        const auto own = std::ranges::find_if(standings, &SceneStanding::self);
        return own != standings.end() ? *own : SceneStanding{};
    }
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
