// A world as the fields of a save that hold it. Each component is a list of numbers, in the form that proto/save.proto
// gives.
#pragma once

#include "common/sim/results/FloorRecord.hpp"

namespace mazerace::replay {

struct SavedWorld {
    World world;
    std::map<Seat, Trail> trails;
};

Bytes encodeWorld(const SavedWorld& saved);
/// Every field is within its bounds, but they may not fit together.
Result<SavedWorld> decodeWorld(ByteView bytes, const ModeTraits& mode, const MatchOptions& options);
/// Whether the systems can run on it.
bool holdsTogether(const World& world, std::size_t seats);

} // namespace mazerace::replay
