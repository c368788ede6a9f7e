// The last command that was sent to the server, such as a report or a ban, and what has come of it.
#pragma once

#include "common/protocol/Messages.hpp"

namespace mazerace::client {

class PendingCommand {
public:
    static constexpr Duration patience = 5s; ///< An answer that comes later is still taken.

    void begin(Time now) {
        m_answer.reset();
        m_giveUpAt = now + patience;
    }

    /// True if the notice was the answer. A Declined names no request, so one that comes during the wait is taken as
    /// it.
    bool handle(const protocol::Notice& notice, Time now) {
        if (const auto* given = std::get_if<protocol::CommandAnswer>(&notice)) {
            m_answer = *given;
            return true;
        }
        const auto* declined = std::get_if<protocol::Declined>(&notice);
        if (declined == nullptr || !m_giveUpAt || answer(now)) {
            return false;
        }
        m_answer = protocol::CommandAnswer{false, {declined->text.empty() ? "the server declined" : declined->text}};
        return true;
    }

    /// Empty while it is awaited.
    std::optional<protocol::CommandAnswer> answer(Time now) const {
        if (!m_answer && m_giveUpAt && now >= *m_giveUpAt) {
            return protocol::CommandAnswer{false, {"the server did not answer"}};
        }
        return m_answer;
    }

private:
    std::optional<protocol::CommandAnswer> m_answer;
    std::optional<Time> m_giveUpAt;
};

} // namespace mazerace::client
