#include "common/replay/Recorder.hpp"

namespace mazerace::replay {

Recorder::Recorder(Bookmark bookmark)
    : m_checks(bookmark.checks),
      m_bytesTaken(bookmark.entries.size()),
      m_full(bookmark.full),
      m_floorStreamed(bookmark.floorStreamed),
      m_floorResumed(bookmark.floorStreamed),
      m_inputsUnknown(true),
      m_kept(bookmark.entries),
      m_earlier(std::move(bookmark.entries)) {}

Bookmark Recorder::bookmark() const {
    Bytes rest = m_chunk;
    if (!m_steps.checks.empty()) {
        append(rest, m_steps);
    }
    Bookmark bookmark{m_kept.value(), m_checks, m_full || overflowsWith(rest), m_floorStreamed};
    if (!bookmark.full) {
        bookmark.entries.insert(bookmark.entries.end(), rest.begin(), rest.end());
    }
    return bookmark;
}

bool Recorder::overflowsWith(const Bytes& chunk) const {
    constexpr std::size_t roomForTheFirstLines = 1024;
    return m_tick > maxReplayTicks || m_bytesTaken + chunk.size() > maxUnpackedBytes - roomForTheFirstLines;
}

void Recorder::noteStep(const Inputs& inputs, const World& after) {
    for (Seat seat = 0; seat < std::ssize(after.scores); ++seat) {
        if (std::exchange(m_inputs[seat], inputs[seat]) != inputs[seat] || m_inputsUnknown) {
            m_steps.changes.push_back(
                {static_cast<Tick>(m_steps.checks.size()), static_cast<std::uint8_t>(seat), inputs[seat]});
        }
    }
    m_inputsUnknown = false;
    m_steps.checks.push_back(m_checks.next(inputs, after));
    m_tick = after.tick;
    m_due = m_due || std::ssize(m_steps.checks) >= chunkTicks;
}

void Recorder::noteShot(const EncodedEntry& entry, const World& world) {
    m_floorStreamed = world.stage.floor;
    if (m_floorResumed == m_floorStreamed &&
        (entry.kind == EncodedEntry::Kind::FloorStart || entry.kind == EncodedEntry::Kind::Scenery)) {
        return;
    }
    append(m_chunk, RecordedStreamEntry{entry.bytes});
    if (entry.kind == EncodedEntry::Kind::KeyFrame || entry.kind == EncodedEntry::Kind::MatchResults) {
        append(m_chunk, Checkpoint{world.tick, stateHashOf(world)});
    }
    m_due = m_due || entry.kind == EncodedEntry::Kind::FloorStart;
}

void Recorder::noteEnd(Ending ending) {
    if (!m_steps.checks.empty()) {
        append(m_chunk, std::exchange(m_steps, {}));
    }
    append(m_chunk, End{ending});
    m_due = true;
}

std::optional<Bytes> Recorder::takeChunk() {
    if (!m_earlier.empty()) {
        return std::exchange(m_earlier, {});
    }
    if (!std::exchange(m_due, false)) {
        return std::nullopt;
    }
    if (!m_steps.checks.empty()) {
        append(m_chunk, std::exchange(m_steps, {}));
    }
    m_full = m_full || overflowsWith(m_chunk);
    m_bytesTaken += m_chunk.size();
    Bytes chunk = std::exchange(m_chunk, {});
    if (m_kept && !m_full) {
        m_kept->insert(m_kept->end(), chunk.begin(), chunk.end());
    }
    return m_full ? std::nullopt : std::optional(std::move(chunk));
}

} // namespace mazerace::replay
