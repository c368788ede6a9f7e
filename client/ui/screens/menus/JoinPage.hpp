// Where to play: an address or an invite that is typed or pasted, a recent server, or one found on the local network.
#pragma once

#include "client/ui/screens/Page.hpp"

namespace mazerace::client {

class JoinPage {
public:
    /// True when the player goes back.
    bool show(const Page& page);

private:
    void join(const Page& page, const std::string& text);
    void showServers(const Page& page, Box box);

    TextEdit m_address{1000};
    std::string m_mistake;
    ScrollingList m_list;
};

} // namespace mazerace::client
