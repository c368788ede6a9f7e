// The parts of a match that both snapshots and the spectator stream carry.
#pragma once

#include "common/protocol/detail/MessageCodec.hpp"

namespace mazerace::protocol::detail {

Tuning readTuning(const wire::Snapshot::Tuning& in, const ModeTraits& mode, Checker& check);
Stage readStage(const wire::Snapshot::Stage& in, const ModeTraits& mode, Checker& check);

using EventList = google::protobuf::RepeatedPtrField<wire::Event>;
/// For a message of that tick.
void writeEvents(EventList& out, const Events& events, Tick tick);
Events readEvents(const EventList& in, Tick tick, Checker& check);

} // namespace mazerace::protocol::detail
