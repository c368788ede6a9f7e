// The parts that several messages and files carry, and those that are packed by code of their own.
#pragma once

#include "common/protocol/detail/MessageFieldCodec.hpp"

namespace mazerace::protocol::detail {

Tuning readTuning(const wire::Snapshot::Tuning& in, const ModeTraits& mode, LimitChecker& check);
Stage readStage(const wire::Snapshot::Stage& in, const ModeTraits& mode, LimitChecker& check);

using EventList = google::protobuf::RepeatedField<std::uint32_t>;
/// For a message of that tick.
void writeEvents(EventList& out, const Events& events, Tick tick);
Events readEvents(const EventList& in, Tick tick, LimitChecker& check);

/// A whole floor. A tile takes a byte or two, and so does a step of a trail.
void writeRecord(wire::Reveal& out, const FloorRecord& record);
FloorRecord readRecord(const wire::Reveal& in, LimitChecker& check);

/// With zstd, like the rest.
std::string packQuickly(ByteView bytes);
void writeStreamPacket(wire::Reel& out, const StreamPacket& packet);
StreamPacket readStreamPacket(const wire::Reel& in, LimitChecker& check);
void writePaint(wire::Paint& out, const Paint& paint);
Paint readPaint(const wire::Paint& in, LimitChecker& check);

} // namespace mazerace::protocol::detail
