// One mode's leaderboard, records and recent matches: the server's in a session, and otherwise the player's own.
#pragma once

#include "client/ui/screens/Page.hpp"

namespace mazerace::client {

class RecordsPage {
public:
    /// It opens on that mode, if it is a listed one.
    explicit RecordsPage(const std::string& mode = {});

    /// True when the player goes back.
    bool show(const Page& page);

private:
    void showTabs(Ui& ui, Box row);
    void showTable(const Page& page, Box box, const protocol::Records& records);

    std::string m_mode;
    bool m_asked = false;
    std::size_t m_tab = 0;
    ScrollingList m_list;
};

} // namespace mazerace::client
