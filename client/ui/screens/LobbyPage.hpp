// A room between matches: who is here, the leader's options, the chat, and being ready. After a match, the podium.
#pragma once

#include "client/ui/screens/Chat.hpp"
#include "client/ui/screens/OptionsDraft.hpp"
#include "client/ui/screens/ReceiptStrip.hpp"

namespace mazerace::client {

/// Everybody in the room. Pressing a player mutes them, or stops doing so.
void showPlayers(const Page& page, Box box, ScrollingList& list, float pitch);

class LobbyPage {
public:
    /// True when the player asks for the records.
    bool show(const Page& page, Chat& chat);

    /// The next results have yet to be seen.
    void noteMatchBegan() {
        m_podiumDismissed = false;
        m_receipt = {};
    }

private:
    bool showLobby(const Page& page, Chat& chat);
    void showOptions(const Page& page, Box box);
    bool showPodium(const Page& page, Chat& chat);
    void showReady(const Page& page, Box box, const std::string& label);

    ScrollingList m_players;
    OptionsDraft m_options;
    ReceiptStrip m_receipt;
    std::size_t m_address = 0; ///< Which of the host's addresses is showing.
    bool m_podiumDismissed = false;
};

} // namespace mazerace::client
