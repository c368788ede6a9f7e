// Writes a match down as it goes: the spectator stream, to play it by, and the inputs and hashes, to verify it by.
#pragma once

#include "common/replay/ReplayEntries.hpp"
#include "common/replay/StreamWriter.hpp"

namespace mazerace::replay {

/// A recording that is put aside, to go on when its match does.
struct Bookmark {
    Bytes entries;
    TickChecks checks;
    bool full = false;
    int floorStreamed = 0;
};

class Recorder {
public:
    /// A crash loses at most this much.
    static constexpr Tick chunkTicks = secondsToTicks(2);

    explicit Recorder(const Setup& setup) { append(m_chunk, setup); }
    explicit Recorder(Bookmark bookmark);

    /// Before the first chunk is taken, if there are to be bookmarks.
    void keepEntries() { m_kept = m_kept.value_or(Bytes{}); }
    Bookmark bookmark() const;

    void noteSeating(const Seating& seating) { append(m_chunk, seating); }
    void noteHurry(Tick tick) { append(m_chunk, Hurry{tick}); }
    void noteStep(const Inputs& inputs, const World& after);

    /// With the world that it was made from.
    void noteShot(const EncodedEntry& entry, const World& world);
    void noteEnd(Ending ending);

    /// The entries since the last that were taken, if they are due. They verify up to their last tick.
    std::optional<Bytes> takeChunk();

private:
    bool overflowsWith(const Bytes& chunk) const;

    Bytes m_chunk;
    Steps m_steps;
    Inputs m_inputs;
    TickChecks m_checks;
    Tick m_tick = 0;
    std::size_t m_bytesTaken = 0;
    bool m_due = false;
    bool m_full = false;
    int m_floorStreamed = 0;
    int m_floorResumed = 0; ///< Its scenery is in the recording already.
    bool m_inputsUnknown = false;
    std::optional<Bytes> m_kept;
    Bytes m_earlier; ///< What a bookmark held, until it is taken.
};

} // namespace mazerace::replay
