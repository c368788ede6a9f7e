// What the game does for a player who makes a room: it gives the room the options that they chose last, and remembers
// the next that they choose. A room that they only find themselves leading is left as the server made it.
#pragma once

#include "client/profile/Settings.hpp"
#include "client/ui/UiActions.hpp"

namespace mazerace::client {

class RoomSetup {
public:
    /// The player has asked for a room of their own.
    void expectRoom() { m_expected = true; }
    /// Makes a private room once the server lets the player in, and copies its invite.
    void makePrivateRoom() { m_toCreate = m_toCopy = m_expected = true; }

    /// Call it each frame. Gives what is to be done now.
    std::vector<UiAction> follow(const ClientFrame& frame, Settings& settings);

private:
    bool m_toCreate = false;
    bool m_expected = false;
    bool m_toCopy = false;
    bool m_unsaved = false; ///< The file is written once the choosing is over, or when the game ends.
    std::optional<protocol::RoomOptions> m_seen; ///< While the player leads a lobby.
};

} // namespace mazerace::client
