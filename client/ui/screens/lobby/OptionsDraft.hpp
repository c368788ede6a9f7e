// The leader's changes to a room's options show at once, and go to the server a few times a second at most: it turns
// away a client that asks too often, and a held arrow key would.
#pragma once

#include "common/protocol/Messages.hpp"

#include <utility>

namespace mazerace::client {

class OptionsDraft {
public:
    /// What to show, given the server's word.
    protocol::RoomOptions over(const protocol::RoomOptions& confirmed) const { return m_draft.value_or(confirmed); }

    void change(const protocol::RoomOptions& options) {
        m_draft = options;
        m_unsent = true;
    }

    /// Returns the options when it is time to send them.
    std::optional<protocol::RoomOptions> advance(float elapsed) {
        constexpr float sendingInterval = 0.3F;
        constexpr float answerSeconds = 1.5F; // By then the server has agreed or declined, and its word stands.
        m_sinceSent += elapsed;
        if (!m_unsent && m_sinceSent > answerSeconds) {
            m_draft.reset();
        }
        return m_sinceSent >= sendingInterval ? takeUnsent() : std::nullopt;
    }

    std::optional<protocol::RoomOptions> takeUnsent() {
        if (!std::exchange(m_unsent, false)) {
            return std::nullopt;
        }
        m_sinceSent = 0;
        return m_draft;
    }

private:
    std::optional<protocol::RoomOptions> m_draft;
    bool m_unsent = false;
    float m_sinceSent = 60;
};

} // namespace mazerace::client
