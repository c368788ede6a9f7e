#include "common/exec/RealtimeBot.hpp"

#include "common/io/process/System.hpp"

namespace mazerace::exec {

void RealtimeBot::beginMatch(std::string_view mode) {
    m_observer.beginMatch(mode);
    m_turn = Turn{};
}

void RealtimeBot::endMatch(std::span<const Standing> standings) {
    m_turn.reset();
    m_endedAt = io::now();
    if (std::optional<std::string> last = m_observer.endMatch(standings)) {
        m_lastWords = std::move(last);
    }
}

void RealtimeBot::listen() {
    // Until a view of this match has been shown, an answer is to an earlier one.
    if (const std::optional<bots::BotAnswer> answer = m_process.listen(); answer && m_turn && m_turn->shownTick) {
        m_turn->answer = answer;
    }
    if (m_lastWords && !m_process.askedAt()) {
        m_process.ask(*m_lastWords);
        m_lastWords.reset();
    }
}

bool RealtimeBot::needsTime(const View& view) const {
    if (!m_turn || !m_turn->shownTick || m_turn->answer) {
        return false;
    }
    const std::optional<Time> askedAt = m_process.askedAt();
    return !askedAt || toTicks(io::now() - *askedAt) < view.tick + 1 - *m_turn->shownTick;
}

Input RealtimeBot::steer(const View& view) {
    if (!m_turn || !m_turn->shownTick) {
        return {};
    }
    if (m_turn->answer) {
        const bots::AppliedAnswer applied =
            bots::applyAnswer(m_observer.mode(), *m_turn->answer, *m_turn->shownTick, view);
        m_observer.noteApplied(applied);
        m_turn = Turn{m_turn->shownTick, std::nullopt, applied.answer.input, view.tick + bots::answerLifeTicks};
    }
    return view.tick < m_turn->heldUntil ? m_turn->held : Input{};
}

void RealtimeBot::show(const View& view, const std::shared_ptr<const KnownMaze>& maze) {
    const bool busy = m_process.askedAt() || m_lastWords;
    if (m_turn && !busy && !m_turn->answer && view.tick > m_turn->shownTick) {
        m_turn->shownTick = view.tick;
        m_process.ask(m_observer.observe(view, maze));
    }
}

bool RealtimeBot::settled() const {
    return (!m_process.askedAt() && !m_lastWords) || io::now() > m_endedAt + timeToExit;
}

void RealtimeBot::hangUp() {
    // With no think limit, a run in which the program took no part would otherwise pass.
    const std::optional<Time> askedAt = m_process.askedAt();
    if (m_process.answers() == 0 && askedAt && io::now() > *askedAt + timeToStart) {
        m_process.fail("never printed line 1 (does it flush stdout?)");
    }
    m_process.hangUp();
}

} // namespace mazerace::exec
