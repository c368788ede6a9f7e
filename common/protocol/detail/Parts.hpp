// The parts of a match that both snapshots and the spectator stream carry.
#pragma once

#include "common/protocol/detail/Wire.hpp"

namespace mazerace::protocol::detail {

void writeTuning(wire::Snapshot::Tuning& out, const Tuning& tuning);
Tuning readTuning(const wire::Snapshot::Tuning& in, Checker& check);

void writeStage(wire::Snapshot::Stage& out, const Stage& stage);
Stage readStage(const wire::Snapshot::Stage& in, Checker& check);

void writeWalker(wire::Snapshot::Walker& out, const Walker& walker);
Walker readWalker(const wire::Snapshot::Walker& in, Checker& check);

void writeScore(wire::Snapshot::Score& out, const SeatScore& row);
SeatScore readScore(const wire::Snapshot::Score& in, Checker& check);

/// As its changes since `before`, which is null if there was none.
void writeFighter(wire::Fighter& out, const Fighter& fighter, const Fighter* before);
Fighter readFighter(const wire::Fighter& in, const std::optional<Fighter>& before, Checker& check);

void writeShip(wire::Ship& out, const Ship& ship);
Ship readShip(const wire::Ship& in, Checker& check);

/// Results and replays carry these.
void writeMatchOptions(wire::MatchOptions& out, const MatchOptions& options);
MatchOptions readMatchOptions(const wire::MatchOptions& in, Checker& check);

} // namespace mazerace::protocol::detail
