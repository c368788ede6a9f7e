#include "client/ui/screens/menus/PauseMenu.hpp"

#include "client/core/watch/ReplayPlayer.hpp"
#include "client/ui/screens/Dialogs.hpp"
#include "client/ui/screens/menus/HelpPanel.hpp"
#include "client/ui/screens/replays/ReplayControls.hpp"

namespace mazerace::client {
namespace {

/// For a gamepad, which has no buttons left for all of these.
void showPlaybackRows(const Page& page, Box& body) {
    const Playback& playback = *page.frame().playback;
    const std::vector<double> speeds(ReplayPlayer::speeds.begin(), ReplayPlayer::speeds.end());
    if (double speed = playback.speed; choice(page.ui, "Speed", cutTop(body, rowHeight, 4), speed, speeds, speedText)) {
        page.action(action::SetSpeed{speed});
    }
    const std::string time = clockText(static_cast<float>(std::floor(playback.tick / ticksPerSecond)));
    if (const int step = stepper(page.ui, "Event", cutTop(body, rowHeight, 8), time); step != 0) {
        seekMark(page, step > 0);
    }
}

const ModeUi& modeUiOf(const ClientFrame& frame) {
    return uiOf(frame.scene ? *frame.scene->traits : traitsOf(frame.lobby.options.mode));
}

bool leavingIsALoss(const ClientFrame& frame) {
    const std::optional<Scene>& scene = frame.scene;
    if (!scene || !frame.lobby.unratedBecause.empty() ||
        (scene->view.stage.floor == 1 && scene->phase == Scene::Phase::Countdown)) {
        return false;
    }
    const bool over = scene->phase == Scene::Phase::FloorOver;
    const bool out = scene->isDone() && !scene->finished;
    const bool done = scene->view.stage.floor == scene->view.stage.floorCount && (scene->finished || over);
    return !out && !done;
}

bool savesRun(const Page& page) {
    return page.uiState.sessionKind == SessionKind::Solo && !page.uiState.againstGhosts && page.frame().scene &&
           page.frame().scene->traits->saves;
}

const char* cautionFor(const Page& page) {
    if (page.frame().playback) {
        return "The replay waits for you.";
    }
    if (savesRun(page)) {
        return "Leaving or quitting saves this run. Continue takes it up again.";
    }
    if (page.uiState.sessionKind == SessionKind::Hosting) {
        return "You are the host: leaving ends the game for everyone.";
    }
    const bool loss = leavingIsALoss(page.frame());
    if (page.frame().scene && !page.uiState.offline() && page.frame().lobby.people() == 1) {
        return loss ? "The clock is running! Leaving ends the match, as a loss."
                    : "The clock is running! Leaving ends the match.";
    }
    if (loss) {
        return page.uiState.offline() ? "The clock waits for you. Leaving counts as a loss."
                                      : "The match goes on without you! Leaving counts as a loss.";
    }
    if (page.uiState.offline()) {
        return "The clock waits for you.";
    }
    if (page.frame().status == ConnectionStatus::Watching) {
        return "The match goes on meanwhile.";
    }
    return page.frame().scene ? "The match goes on without you!" : "You are still in the room.";
}

} // namespace

bool PauseMenu::show(const Page& page, CommunityPages& community) {
    if (m_place == Place::Menu) {
        return showMenu(page, community);
    }
    if (m_place == Place::EndMatch || m_place == Place::Restart) {
        const bool ending = m_place == Place::EndMatch;
        const std::optional<bool> yes = ending ? showEndMatchQuestion(page) : showRestartQuestion(page);
        if (yes == true) {
            page.action(ending ? UiAction(protocol::Request(protocol::EndMatch{})) : action::Restart{});
        }
        m_place = yes ? Place::Menu : m_place;
        return yes == true || !page.frame().lobby.matchRunning; // The answer must not be taken for the next match.
    }
    if (m_place == Place::Players) {
        showPlayers(page, community);
    } else if (m_settings.show(page)) {
        m_place = Place::Menu;
    }
    return false;
}

std::vector<PauseMenu::Entry> PauseMenu::entriesFor(const Page& page) {
    const ClientFrame& frame = page.frame();
    const LobbyView& lobby = frame.lobby;
    const bool online = !page.uiState.offline();
    const auto [orderLabel, order] = modeUiOf(frame).menuOrder;
    std::vector<Entry> entries;
    const auto offer = [&](bool fitting, const char* label, std::variant<Place, UiAction> effect) {
        if (fitting) {
            entries.push_back({label, std::move(effect)});
        }
    };
    offer(orderLabel != nullptr && !frame.spectatorScene && frame.scene && frame.scene->phase == Scene::Phase::Racing,
          orderLabel, UiAction(order));
    offer(frame.daily.has_value(), "Restart", UiAction(protocol::Request(protocol::PlayDaily{})));
    const bool losesRun = savesRun(page) && !page.uiState.resumed;
    offer(page.uiState.mayRestart && losesRun, "Restart", Place::Restart);
    offer(page.uiState.mayRestart && !losesRun, "Restart", UiAction(action::Restart{}));
    offer(lobby.spectating && !frame.inCupRoom(), "Take a seat",
          UiAction(protocol::Request(protocol::JoinRoom{lobby.room})));
    offer(online && !frame.daily && lobby.self().leader && lobby.matchRunning, "End match", Place::EndMatch);
    offer(!page.uiState.invite.empty(), "Copy invite", UiAction(action::CopyInvite{}));
    offer(onPublicServer(page), "Other rooms", UiAction(protocol::Request(protocol::LeaveRoom{})));
    offer(true, "Settings", Place::Settings);
    offer(online, "Players", Place::Players);
    return entries;
}

bool PauseMenu::showMenu(const Page& page, CommunityPages& community) {
    constexpr float tallest = 690;
    Ui& ui = page.ui;
    const bool offline = page.uiState.offline();
    const ClientFrame& frame = page.frame();
    const bool watching = frame.lobby.spectating || frame.spectatorScene;
    const ModeUi& mode = modeUiOf(frame);
    const std::vector<Entry> entries = entriesFor(page);
    const bool hasEntrances = !CommunityPages::entrances(page).empty();
    const float rows = real(entries.size()) + real(hasEntrances);
    const float wanted = 382 + 58 * rows;
    const Float2 size(
        820, std::clamp(wanted, watching ? 532 * real(frame.playback.has_value()) : mode.howToHeight, tallest));
    ui.page(Screen::Pause, m_firstFocus, size + Float2(20, 20));
    Box whole = page.canvas.centred(size.x, size.y);
    drawMenuHints(ui, cutBottom(whole, 50, 0).centre() + Float2(0, 6), "Resume");
    Box body = shrunk(drawSection(page.canvas, cutLeft(whole, 370), offline ? "Paused" : "Menu"), 14, 6);
    if (watching) {
        drawHowToWatch(page, whole);
    } else if (mode.drawHowTo != nullptr) {
        mode.drawHowTo(page, whole);
    } else {
        drawHowToRun(page, whole);
    }
    drawParagraph(page.canvas, cutTop(body, 58), cautionFor(page), 19, offline ? ink::faint : coinColour);

    const float height = 50 - std::max(0.0F, wanted - tallest) / (rows + 3);
    const auto pressed = [&](const char* label) { return button(ui, label, cutTop(body, height, 8)); };
    bool resumed = pressed("Resume") || ui.takeBack();
    if (frame.playback) {
        showPlaybackRows(page, body);
    }
    for (const auto& [label, effect] : entries) {
        if (!pressed(label)) {
            continue;
        }
        if (const auto* action = std::get_if<UiAction>(&effect)) {
            page.action(*action);
            resumed = true;
        } else {
            m_place = std::get<Place>(effect);
        }
    }
    if (hasEntrances) {
        community.showEntrances(page, shrunk(cutTop(body, height, 8), 0, std::max(0.0F, height - 44) / 2));
    }
    if (pressed("Leave")) {
        page.action(action::Leave{});
    }
    if (pressed("Quit")) {
        page.action(action::Quit{});
    }
    m_firstFocus = ui.focused();
    return resumed;
}

void PauseMenu::showPlayers(const Page& page, CommunityPages& community) {
    if (m_players.showChoices(page, community)) {
        return;
    }
    Box body = openPanel(page.ui, {Screen::Players, "Back", "Players", {600, 530}});
    page.canvas.text(onPublicServer(page) ? "Choose a player to hide their chat, report them, and more."
                                          : "Choose a player to hide their chat, and more.",
                     cutTop(body, 26).centre(), {19, ink::faint, Align::Centre});
    Box buttons = cutBottom(body, buttonHeight, 12);
    m_players.show(page, body, 40);
    if (page.frame().lobby.self().leader) {
        showLockButton(page, cutLeftHalf(buttons));
    } else {
        buttons = shrunk(buttons, 150, 0);
    }
    if (backButton(page.ui, "Back", buttons)) {
        m_place = Place::Menu;
    }
}

} // namespace mazerace::client
