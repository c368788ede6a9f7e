// The painted board that may lie beside a picture map: NAME.art.png for NAME.png.
#pragma once

#include "server/maps/picture/WallTracing.hpp"

namespace mazerace::maps::picture {

/// Cut and scaled by the same frame as the map's own picture, of the given size. Null if there is none.
Result<std::shared_ptr<const PaintedBoard>> readBoard(const Source& source, Place pictureSize,
                                                      const MaskPlacement& frame);

} // namespace mazerace::maps::picture
