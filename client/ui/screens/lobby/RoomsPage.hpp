// A server's rooms: join or watch one, from the list or by its code, or make a new one.
#pragma once

#include "client/ui/screens/community/CommunityPages.hpp"

namespace mazerace::client {

class RoomsPage {
public:
    /// True when the player asks for the records.
    bool show(const Page& page, CommunityPages& community);

private:
    void showList(const Page& page, Box box);
    void showWaysIn(const Page& page, Box column);

    ScrollingList m_list;
    TextEdit m_name{protocol::maxNameCharacters};
    TextEdit m_code{protocol::maxNameCharacters};
};

} // namespace mazerace::client
