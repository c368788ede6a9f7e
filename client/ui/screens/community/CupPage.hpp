// The server's cup: how it stands, its table, and the ways into it. A moderator also opens, starts and cancels it here.
#pragma once

#include "client/ui/screens/Page.hpp"
#include "client/ui/widgets/LongList.hpp"

namespace mazerace::client {

class CupPage {
public:
    /// True when the player goes back.
    bool show(const Page& page);

private:
    enum class Place { Table, Opening, Cancelling };

    bool showCup(const Page& page);
    void showTable(const Page& page, Box box, const CupView& cup);
    void showModeratorButtons(const Page& page, Box row);
    void showOpening(const Page& page);
    void send(const Page& page, protocol::Command command);

    Place m_place = Place::Table;
    std::string m_wayLabel; ///< Of the first button, which keeps the focus as it changes.
    LongList m_table;
    std::optional<std::size_t> m_ownRow; ///< It is scrolled into sight whenever it moves.
    TextEdit m_name{protocol::maxServerNameCharacters};
    int m_signUpMinutes = 0;
    bool m_awaitsAnswer = false;
};

} // namespace mazerace::client
