#pragma once

#include "client/core/scene/Scene.hpp"

namespace mazerace::client {

/// As the player has them bound.
struct TutorialKeys {
    std::string move;
    std::string use;
};

/// What the tutorial says at this moment. It follows from the scene alone, so no order of doing things can confuse it.
std::string tutorialHint(const Scene& scene, const TutorialKeys& keys);

} // namespace mazerace::client
