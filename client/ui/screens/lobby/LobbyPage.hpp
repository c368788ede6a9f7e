// A room between matches: who is here, the leader's options, the chat, and being ready. After a match, the
// player's ending if the mode has them, and the podium.
#pragma once

#include "client/ui/screens/lobby/Chat.hpp"
#include "client/ui/screens/lobby/MapPicker.hpp"
#include "client/ui/screens/lobby/OptionsDraft.hpp"
#include "client/ui/screens/lobby/PlayerList.hpp"
#include "client/ui/screens/results/SavedResultLine.hpp"

namespace mazerace::client {

class LobbyPage {
public:
    /// True when the player asks for the records.
    bool show(const Page& page, Chat& chat, CommunityPages& community);

    /// The next results have yet to be seen.
    void noteMatchBegan() {
        m_endingDismissed = false;
        m_podiumDismissed = false;
        m_receipt = {};
        m_maps.close();
        m_players.closeChoices();
    }

private:
    bool showLobby(const Page& page, Chat& chat, CommunityPages& community);
    void showOptions(const Page& page, Box box);
    void showSeed(const Page& page, Box row, std::string& seed);
    void showMaps(const Page& page);
    bool showPodium(const Page& page, Chat& chat, CommunityPages& community);
    bool showSoloButtons(const Page& page, Box buttons);
    void showReady(const Page& page, Box box, const std::string& label);

    PlayerList m_players;
    TextEdit m_seed{maxSeedCharacters};
    OptionsDraft m_options;
    MapPicker m_maps;
    ReceiptStrip m_receipt;
    bool m_endingDismissed = false;
    bool m_podiumDismissed = false;
    std::optional<bool> m_spectating;
};

} // namespace mazerace::client
