// A picture as a map: its own tones tell wall from floor, and coloured marks are objects.
#pragma once

#include "server/maps/MapDraft.hpp"

namespace mazerace::maps::picture {

/// The options' places are pixels of the picture, and so are those of the draft's messages.
Result<Draft> readPicture(const Source& source, const ReadOptions& options);

} // namespace mazerace::maps::picture
