#pragma once

#include "client/core/Scene.hpp"

namespace mazerace::client {

/// What the tutorial says at this moment. It follows from the scene alone, so no order of doing things can confuse it.
std::string tutorialHint(const Scene& scene);

} // namespace mazerace::client
