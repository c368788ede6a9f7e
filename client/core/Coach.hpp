#pragma once

#include "client/core/Scene.hpp"

namespace mazerace::client {

/// The tutorial's one floor is also its last, but it should show the exit that most floors have, not the chest.
void dressAsTutorial(Scene& scene);

/// What the tutorial says at this moment. It follows from the scene alone, so no order of doing things can confuse it.
std::string tutorialHint(const Scene& scene);

} // namespace mazerace::client
