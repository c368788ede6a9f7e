#include "common/replay/Recorder.hpp"

namespace mazerace::replay {

void Recorder::noteStep(const Inputs& inputs, const World& after) {
    for (Seat seat = 0; seat < std::ssize(after.scores); ++seat) {
        if (std::exchange(m_inputs[seat], inputs[seat]) != inputs[seat]) {
            m_steps.changes.push_back(
                {static_cast<Tick>(m_steps.checks.size()), static_cast<std::uint8_t>(seat), inputs[seat]});
        }
    }
    m_steps.checks.push_back(m_checks.next(inputs, after));
    m_tick = after.tick;
    m_due = m_due || std::ssize(m_steps.checks) >= chunkTicks;
}

void Recorder::noteShot(const Shot& shot, const World& world) {
    append(m_chunk, TakeEntry{shot.take});
    if (shot.kind == Shot::Kind::KeyFrame || shot.kind == Shot::Kind::MatchResults) {
        append(m_chunk, Checkpoint{world.tick, stateHashOf(world)});
    }
    m_due = m_due || shot.kind == Shot::Kind::FloorStart;
}

void Recorder::noteEnd(Ending ending) {
    if (!m_steps.checks.empty()) {
        append(m_chunk, std::exchange(m_steps, {}));
    }
    append(m_chunk, End{ending});
    m_due = true;
}

std::optional<Bytes> Recorder::takeChunk() {
    if (!std::exchange(m_due, false)) {
        return std::nullopt;
    }
    if (!m_steps.checks.empty()) {
        append(m_chunk, std::exchange(m_steps, {}));
    }
    constexpr std::size_t roomForTheFirstLines = 1024;
    m_bytesTaken += m_chunk.size();
    m_full = m_full || m_tick > maxReplayTicks || m_bytesTaken > maxUnpackedBytes - roomForTheFirstLines;
    Bytes chunk = std::exchange(m_chunk, {});
    return m_full ? std::nullopt : std::optional(std::move(chunk));
}

} // namespace mazerace::replay
