// The message of the day and the server's announcements in full, which a lobby's chat has no room for.
#pragma once

#include "client/ui/screens/Page.hpp"
#include "client/ui/widgets/WrappedList.hpp"

namespace mazerace::client {

/// The message of the day, and then the rest, latest first.
std::vector<std::string> newsOf(const ClientFrame& frame);

class NewsPage {
public:
    /// True when the player goes back.
    bool show(const Page& page);

private:
    WrappedList m_list;
};

} // namespace mazerace::client
