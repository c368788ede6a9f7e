// Tells the server's moderators about a player.
#pragma once

#include "client/ui/screens/Page.hpp"

namespace mazerace::client {

class ReportPage {
public:
    explicit ReportPage(std::string name) : m_name(std::move(name)) {}

    /// True when the server has taken the report, or the player goes back.
    bool show(const Page& page);

private:
    std::string m_name;
    TextEdit m_reason{protocol::maxReasonCharacters};
    bool m_sent = false;
};

} // namespace mazerace::client
