#include "client/ui/screens/SessionScreens.hpp"

#include "client/ui/screens/DailyScreens.hpp"
#include "client/ui/screens/Dialogs.hpp"
#include "client/ui/screens/community/HeatWait.hpp"
#include "client/ui/screens/results/ContinuePrompt.hpp"
#include "client/ui/watch/WatchScreen.hpp"

namespace mazerace::client {

void SessionScreens::show(const Page& page, WatchScreen* watch) {
    const ClientFrame& frame = page.frame();
    giveWay(page);
    m_chat.follow(page, m_pause || m_records || m_hostsExit || m_community.isOpen() ||
                            (frame.daily && frame.status == ConnectionStatus::Lobby));
    greetArrivals(page);
    m_invited = !page.uiState.invitedTo.empty();
    if (m_invited) {
        showInviteQuestion(page);
        return;
    }
    if (m_community.isOpen()) {
        m_community.show(page);
        return;
    }
    if (m_records && (frame.status == ConnectionStatus::Browsing || frame.status == ConnectionStatus::Lobby)) {
        if (m_records->show(page)) {
            m_records.reset();
        }
        return;
    }
    m_records.reset(); // A match, or trouble, takes over.
    switch (frame.status) {
    case ConnectionStatus::Connecting:
        showConnecting(page);
        break;
    case ConnectionStatus::KeyChanged:
        showKeyChanged(page);
        break;
    case ConnectionStatus::Browsing:
        if (m_rooms.show(page, m_community)) {
            m_records.emplace();
        }
        break;
    case ConnectionStatus::Lobby:
    case ConnectionStatus::Watching:
    case ConnectionStatus::Playing:
        showRoomOrQuestion(page, watch);
        break;
    case ConnectionStatus::Reconnecting:
        showReconnecting(page);
        break;
    case ConnectionStatus::Failed:
        if (frame.refusal == protocol::Refusal::Reason::WrongPassword) {
            showPasswordPrompt(page, m_password);
        } else {
            showFailure(page);
        }
        break;
    }
}

/// Closes what would hide trouble, a race that begins, or the room that a cup has moved the player to.
void SessionScreens::giveWay(const Page& page) {
    const ClientFrame& frame = page.frame();
    const bool changed = std::exchange(m_status, frame.status) != frame.status;
    const bool moved = std::exchange(m_room, frame.lobby.room) != frame.lobby.room && onPublicServer(page);
    const bool racing = m_status == ConnectionStatus::Playing;
    const bool watching = m_status == ConnectionStatus::Watching;
    const bool inRoom = racing || watching || m_status == ConnectionStatus::Lobby;
    if (moved) {
        m_records.reset();
        m_lobby = {};
    }
    // A cup's heat starts whether or not the player is ready.
    if (moved || (changed && racing && (m_community.isOpen() || frame.inCupRoom())) ||
        (changed && watching && m_community.showsCup())) {
        m_community.close();
        m_pause.reset();
    }
    if (!inRoom) {
        m_pause.reset();
    }
    if (!inRoom && m_status != ConnectionStatus::Browsing) {
        m_community.close();
    }
}

/// However a host asks to leave, it ends the game for the friends, so it waits for a yes.
void SessionScreens::showRoomOrQuestion(const Page& page, WatchScreen* watch) {
    const auto others = m_people + page.frame().lobby.spectators - 1;
    if (m_hostsExit) {
        if (const std::optional<bool> yes = showEndGameQuestion(page)) {
            if (*yes) {
                page.action(*m_hostsExit);
            }
            m_hostsExit.reset();
        }
        return;
    }
    showRoom(page, watch);
    const auto exit = std::ranges::find_if(page.actions, [](const UiAction& action) {
        return std::holds_alternative<action::Leave>(action) || std::holds_alternative<action::Quit>(action) ||
               std::holds_alternative<action::MoveToServer>(action);
    });
    if (exit != page.actions.end() && page.uiState.sessionKind == SessionKind::Hosting && others > 0) {
        m_hostsExit = *exit;
        page.actions.erase(exit);
    }
}

void SessionScreens::showRoom(const Page& page, WatchScreen* watch) {
    // A saved run may have stopped in the thick of a fight.
    if (page.frame().status == ConnectionStatus::Playing && !std::exchange(m_beganPlaying, true) &&
        page.uiState.resumed) {
        m_pause.emplace();
    }
    if (m_pause) {
        if (m_pause->show(page, m_community)) {
            m_pause.reset();
        }
        return;
    }
    if (page.frame().daily && !m_chat.open()) {
        offerRestart(page);
    }
    if (watch != nullptr) {
        showWatch(page, *watch);
    } else if (page.frame().status == ConnectionStatus::Playing) {
        showRace(page);
    } else if (page.frame().daily) {
        showDailyPage(page);
    } else if (page.uiState.sessionKind == SessionKind::Tutorial && page.frame().matchResults) {
        showTutorialEnd(page);
    } else if (awaitsOtherHeats(page.frame())) {
        showHeatWait(page, m_chat, m_community);
    } else if (m_lobby.show(page, m_chat, m_community)) {
        m_records.emplace(page.frame().lobby.options.mode);
    }
    if (page.ui.takeBack()) {
        m_pause.emplace();
    }
}

void SessionScreens::showRace(const Page& page) {
    m_lobby.noteMatchBegan();
    page.ui.page(page.frame().floorResults ? Screen::FloorResults : Screen::Race, "", hudNeeds);
    if (page.frame().daily && !page.frame().floorResults) {
        drawDailyClock(page);
    }
    if (!page.uiState.offline()) {
        m_chat.showOverRace(page);
    }
    if (page.frame().floorResults) {
        showGoOnPrompt(page, m_chat.open());
    }
}

void SessionScreens::showWatch(const Page& page, WatchScreen& watch) {
    m_lobby.noteMatchBegan();
    if (watch.show(page, m_chat.open())) {
        m_pause.emplace();
    }
    if (!page.uiState.offline()) {
        m_chat.showOverRace(page);
    }
}

void SessionScreens::greetArrivals(const Page& page) {
    const int people = page.frame().lobby.people();
    if (std::exchange(m_people, people) < people && !page.uiState.offline()) {
        page.ui.play(MenuSound::Joined);
    }
}

} // namespace mazerace::client
