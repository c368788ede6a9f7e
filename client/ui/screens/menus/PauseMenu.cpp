#include "client/ui/screens/menus/PauseMenu.hpp"

#include "client/core/watch/ReplayPlayer.hpp"
#include "client/ui/screens/lobby/LobbyPage.hpp"
#include "client/ui/screens/lobby/PlayerList.hpp"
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

const char* cautionFor(const Page& page) {
    if (page.frame().playback) {
        return "The replay waits for you.";
    }
    if (page.uiState.sessionKind == SessionKind::Solo && !page.uiState.againstGhosts && page.frame().scene &&
        page.frame().scene->traits->saves) {
        return "Leaving or quitting saves this run. Continue takes it up again.";
    }
    if (page.uiState.sessionKind == SessionKind::Hosting) {
        return "You are the host: leaving ends the game for everyone.";
    }
    const bool loss = leavingIsALoss(page.frame());
    if (page.frame().scene && !page.uiState.offline() &&
        std::ranges::count(page.frame().lobby.players, false, &LobbyPlayer::bot) == 1) {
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

bool PauseMenu::show(const Page& page) {
    if (m_place == Place::Menu) {
        return showMenu(page);
    }
    if (m_place == Place::Players) {
        showMuting(page);
    } else if (m_settings.show(page)) {
        m_place = Place::Menu;
    }
    return false;
}

bool PauseMenu::showMenu(const Page& page) {
    Ui& ui = page.ui;
    const bool offline = page.uiState.offline();
    const ClientFrame& frame = page.frame();
    const bool spectating = frame.lobby.spectating;
    const bool watching = spectating || frame.spectatorScene;
    const ModeUi& mode = uiOf(frame.scene ? *frame.scene->traits : traitsOf(frame.lobby.options.mode));
    const bool ordering =
        mode.menuOrder.first != nullptr && !watching && frame.scene && frame.scene->phase == Scene::Phase::Racing;
    const bool remote = page.uiState.sessionKind == SessionKind::Remote;
    const float entries =
        440 + 58 * (real(ordering) + real(!offline) + real(spectating) + real(remote) + real(frame.daily.has_value()));
    const Float2 size(820, std::max(entries, watching ? 532 * real(frame.playback.has_value()) : mode.howToHeight));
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

    const auto entry = [&](const char* label) { return button(ui, label, cutTop(body, 50, 8)); };
    bool resumed = entry("Resume") || ui.takeBack();
    if (ordering && entry(mode.menuOrder.first)) {
        page.action(mode.menuOrder.second);
        resumed = true;
    }
    if (frame.daily && entry("Restart")) {
        page.request(protocol::PlayDaily{});
        resumed = true;
    }
    if (frame.playback) {
        showPlaybackRows(page, body);
    }
    if (spectating && entry("Take a seat")) {
        changeSides(page);
        resumed = true;
    }
    if (remote && entry("Other rooms")) {
        page.request(protocol::LeaveRoom{});
    }
    if (entry("Settings")) {
        m_place = Place::Settings;
    }
    if (!offline && entry("Mute players")) {
        m_place = Place::Players;
    }
    if (entry("Leave")) {
        page.action(action::Leave{});
    }
    if (entry("Quit")) {
        page.action(action::Quit{});
    }
    m_firstFocus = ui.focused();
    return resumed;
}

void PauseMenu::showMuting(const Page& page) {
    Box body = openPanel(page.ui, {Screen::Players, "Back", "Mute players", {600, 530}});
    page.canvas.text("Choose a player to hide what they say.", cutTop(body, 26).centre(),
                     {19, ink::faint, Align::Centre});
    const Box back = cutBottom(body, buttonHeight, 12);
    showPlayers(page, body, m_players, 40);
    if (backButton(page.ui, "Back", shrunk(back, 150, 0))) {
        m_place = Place::Menu;
    }
}

} // namespace mazerace::client
