// Who is in a room, as the lobby and the pause menu list them, and what the player can do about one of them.
#pragma once

#include "client/ui/screens/community/CommunityPages.hpp"

namespace mazerace::client {

/// For the leader.
void showLockButton(const Page& page, Box box);

class PlayerList {
public:
    /// The racers, those who are reconnecting, and the spectators who are known. Pressing one opens a page of
    /// choices. Returns how many there are.
    int show(const Page& page, Box box, float pitch);
    /// The same, followed by the seats that are free.
    void showSeats(const Page& page, Box box);

    /// Call it first. True if it has shown those choices, which take the place of the list's page.
    bool showChoices(const Page& page, CommunityPages& community);
    void closeChoices() { m_chosen.clear(); }

private:
    ScrollingList m_list;
    std::string m_chosen;
};

} // namespace mazerace::client
