// Works out the daily maze's medals on a thread of its own, so that no frame waits for the bots.
#pragma once

#include "server/core/rooms/DailyMedals.hpp"

#include <future>

namespace mazerace::client {

class MedalTimes {
public:
    /// Ask in each frame. Empty until they are known.
    std::optional<Medals> of(const std::string& date) {
        if (m_coming.valid() && m_coming.wait_for(0s) == std::future_status::ready) {
            m_medals = m_coming.get();
        }
        if (date != m_date && !m_coming.valid()) {
            m_date = date;
            m_medals.reset();
            m_coming = std::async(std::launch::async, server::medalsOf, date);
        }
        return date == m_date ? m_medals : std::nullopt;
    }

private:
    std::string m_date;
    std::future<Medals> m_coming;
    std::optional<Medals> m_medals;
};

} // namespace mazerace::client
