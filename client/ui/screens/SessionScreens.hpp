// Picks the screen that a session's ClientFrame calls for. One of these lasts as long as its session.
#pragma once

#include "client/ui/screens/lobby/LobbyPage.hpp"
#include "client/ui/screens/lobby/RoomsPage.hpp"
#include "client/ui/screens/menus/PauseMenu.hpp"
#include "client/ui/screens/results/RecordsPage.hpp"

namespace mazerace::client {

class WatchScreen;

class SessionScreens {
public:
    /// `watch` is null unless its scenery has been drawn in this frame.
    void show(const Page& page, WatchScreen* watch);

    bool menuOpen() const { return m_pause || m_hostsExit || m_invited || m_community.isOpen(); }
    void openMenu() { m_pause.emplace(); }

private:
    void giveWay(const Page& page);
    void showRoomOrQuestion(const Page& page, WatchScreen* watch);
    void showRoom(const Page& page, WatchScreen* watch);
    void showRace(const Page& page);
    void showWatch(const Page& page, WatchScreen& watch);
    void greetArrivals(const Page& page);

    RoomsPage m_rooms;
    LobbyPage m_lobby;
    Chat m_chat;
    CommunityPages m_community;
    std::optional<PauseMenu> m_pause;
    std::optional<RecordsPage> m_records;
    std::optional<UiAction> m_hostsExit; ///< Such as Leave, until it is confirmed.
    TextEdit m_password{protocol::maxPasswordBytes, TextEdit::Kind::Secret};
    std::string m_room; ///< As of the last frame, like the next.
    ConnectionStatus m_status = ConnectionStatus::Connecting;
    int m_people = 0;
    bool m_invited = false;
    bool m_beganPlaying = false;
};

} // namespace mazerace::client
