// The entries of proto/replay.proto as plain values. Whatever is decoded is within its limits, and its text is clean.
#pragma once

#include "common/replay/MatchReport.hpp"

namespace mazerace::replay {

/// Nearly six hours. A recording stops at either limit, and a file that passes one is refused.
constexpr Tick maxReplayTicks = 1'250'000;
constexpr std::size_t maxUnpackedBytes = 32 * 1024 * 1024;
constexpr std::size_t maxEntryBytes = 256 * 1024;

struct RecordedStreamEntry {
    Bytes bytes;
};

struct Stamp {
    std::int64_t recordedAt = 0; ///< Unix time.
    std::string release;
};

struct Setup {
    MatchOptions options;
    int rulesVersion = 0;
    Digest salt{};
    std::string room; ///< Empty for a private one.
};

/// A run of ticks, which follows the one before.
struct Steps {
    struct Change {
        Tick offset = 0; ///< From the first tick of the run.
        std::uint8_t seat = 0;
        Input input;
    };

    std::vector<std::uint16_t> checks; ///< One for each tick.
    std::vector<Change> changes;       ///< In order.
};

/// After this tick, and before the next.
struct Seating {
    Tick tick = 0;
    Seat seat = 0;
    bool leaves = false;
};

/// Mode::hurry() was called after this tick, and before the next.
struct Hurry {
    Tick tick = 0;
};

struct Checkpoint {
    Tick tick = 0;
    std::string hash; ///< As stateHashOf() gives it.
};

struct End {
    Ending ending = Ending::Finished;
};

using ReplayEntry =
    std::variant<protocol::Unknown, RecordedStreamEntry, Stamp, Setup, Steps, Seating, Checkpoint, End, Hurry>;

void append(Bytes& out, const ReplayEntry& entry);

/// Takes one from the front. Empty, with nothing taken, if the bytes end before it does.
Result<std::optional<ReplayEntry>> takeEntry(ByteView& bytes);

/// A cheap running hash of each tick's inputs and positions, by which a difference is traced to its very tick.
struct TickChecks {
    /// After the step, and before any seating.
    std::uint16_t next(const Inputs& inputs, const World& world);

    std::uint64_t state = 0;
};

} // namespace mazerace::replay
