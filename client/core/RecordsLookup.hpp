// One question about a server's records at a time, and what has come of it.
#pragma once

#include "client/core/ClientFrame.hpp"

namespace mazerace::client {

class RecordsLookup {
public:
    static constexpr Duration patience = 5s; ///< An answer that comes later is still taken.

    void begin(const std::string& mode, Time now) {
        m_view = {.mode = mode};
        m_giveUpAt = now + patience;
    }

    /// True if the notice was the answer. A Declined names no request, so one that comes during the wait is taken as
    /// it.
    bool handle(const protocol::Notice& notice, Time now) {
        if (const auto* records = std::get_if<protocol::Records>(&notice);
            records != nullptr && records->mode == m_view.mode) {
            m_view = {records->mode, std::make_shared<const protocol::Records>(*records)};
            return true;
        }
        const auto* declined = std::get_if<protocol::Declined>(&notice);
        if (declined == nullptr || !unanswered() || now >= m_giveUpAt) {
            return false;
        }
        m_view.problem = declined->text.empty() ? "the server declined" : declined->text;
        return true;
    }

    RecordsView view(Time now) const {
        return unanswered() && now >= m_giveUpAt ? RecordsView{m_view.mode, nullptr, "the server did not answer"}
                                                 : m_view;
    }

private:
    bool unanswered() const { return !m_view.mode.empty() && !m_view.records && m_view.problem.empty(); }

    RecordsView m_view;
    Time m_giveUpAt;
};

} // namespace mazerace::client
