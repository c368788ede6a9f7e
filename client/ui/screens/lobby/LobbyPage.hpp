// A room between matches: who is here, the leader's options, the chat, and being ready. After a match, the
// player's ending if the mode has them, and the podium.
#pragma once

#include "client/ui/screens/lobby/Chat.hpp"
#include "client/ui/screens/lobby/MapPicker.hpp"
#include "client/ui/screens/lobby/OptionsDraft.hpp"
#include "client/ui/screens/results/SavedResultLine.hpp"

namespace mazerace::client {

/// Asks to go from watching to a seat, or the other way.
void changeSides(const Page& page);

class LobbyPage {
public:
    /// True when the player asks for the records.
    bool show(const Page& page, Chat& chat);

    /// The next results have yet to be seen.
    void noteMatchBegan() {
        m_endingDismissed = false;
        m_podiumDismissed = false;
        m_receipt = {};
        m_maps.close();
    }

private:
    bool showLobby(const Page& page, Chat& chat);
    void showOptions(const Page& page, Box box);
    void showMaps(const Page& page);
    bool showPodium(const Page& page, Chat& chat);
    bool showSoloButtons(const Page& page, Box buttons);
    void showReady(const Page& page, Box box, const std::string& label);

    ScrollingList m_players;
    OptionsDraft m_options;
    MapPicker m_maps;
    ReceiptStrip m_receipt;
    std::size_t m_address = 0; ///< Which of the host's addresses is showing.
    bool m_endingDismissed = false;
    bool m_podiumDismissed = false;
    bool m_spectating = false;
};

} // namespace mazerace::client
