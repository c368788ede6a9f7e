// The parts that several messages and files carry, and those that are packed by code of their own.
#pragma once

#include "common/protocol/detail/MessageCodec.hpp"

namespace mazerace::protocol::detail {

Tuning readTuning(const wire::Snapshot::Tuning& in, const ModeTraits& mode, Checker& check);
Stage readStage(const wire::Snapshot::Stage& in, const ModeTraits& mode, Checker& check);

using EventList = google::protobuf::RepeatedField<std::uint32_t>;
/// For a message of that tick.
void writeEvents(EventList& out, const Events& events, Tick tick);
Events readEvents(const EventList& in, Tick tick, Checker& check);

/// A whole floor. A tile takes a byte or two, and so does a step of a trail.
void writeRecord(wire::Reveal& out, const FloorRecord& record);
FloorRecord readRecord(const wire::Reveal& in, Checker& check);

/// With zstd, like the rest.
std::string packQuickly(ByteView bytes);
void writeReel(wire::Reel& out, const Reel& reel);
Reel readReel(const wire::Reel& in, Checker& check);
void writePaint(wire::Paint& out, const Paint& paint);
Paint readPaint(const wire::Paint& in, Checker& check);

} // namespace mazerace::protocol::detail
