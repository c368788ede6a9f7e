// LEGACY: fills the fields of a scene that know of modes, until nothing reads them.
#pragma once

#include "client/core/Frame.hpp"

namespace mazerace::client {
void fillLegacy(Scene& scene);
void fillLegacy(Showing& showing);
std::optional<Cue::Kind> cueKindOf(EventKind kind);
std::vector<Cue> legacyCues(const std::vector<SceneEvent>& events);
std::vector<SceneObject> objectsOf(const std::vector<Thing>& things, const View& view);
} // namespace mazerace::client
