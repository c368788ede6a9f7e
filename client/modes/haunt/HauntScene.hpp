// Haunt in one frame, ready to draw.
#pragma once

#include "client/core/scene/SceneThing.hpp"
#include "common/modes/haunt/Components.hpp"
#include "common/sim/view/View.hpp"

namespace mazerace::client {

struct SceneGhost {
    int id = 0;
    GhostLook look;
    Spot centre;
    Spot velocity; ///< Pixels a second.
};

/// For this long before a fright ends, the ghosts give warning of it.
constexpr float frightWarningSeconds = 1.5F;

float frightSecondsLeft(const Stage& stage, double tick);
/// By id. Of those beyond the light only the eyes may show.
std::vector<SceneGhost> ghostsOf(const std::vector<SceneThing>& things, const Stage& stage, double tick);

/// The own player. The scene's exitAngle points to the nearest dot, and then portal.
struct SceneHaunt {
    enum class State { Ready, Playing, Caught, Cleared, GameOver };

    State state = State::Ready; ///< Ready lasts until the player first moves, in each maze and after each catch.
    int lives = 0;
    int dotsLeft = 0;
    std::optional<Side> turn; ///< Pressed early, and still to be taken.
    bool shielded = false;
    float eyeRadius = 0;     ///< Within it, ghosts' eyes show through walls.
    float frightSeconds = 0; ///< How long an orb lasts in this maze.
};

SceneHaunt hauntOf(const View& view);

} // namespace mazerace::client
