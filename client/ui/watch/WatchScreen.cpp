#include "client/ui/watch/WatchScreen.hpp"

#include "client/ui/screens/results/ResultsTables.hpp"
#include "client/ui/watch/WatchPanels.hpp"

namespace mazerace::client {
namespace {

constexpr float watchGap = 8;
constexpr float feedHeight = 104;

struct WatchLayout {
    Box bar;
    Box timeline;
    Box side;
    Box picture;
};

WatchLayout layOutWatch(const Canvas& canvas, const ClientFrame& frame) {
    WatchLayout layout;
    Box rest = shrunk({0, 0, canvas.size().x, canvas.size().y}, watchGap, 6);
    layout.bar = cutTop(rest, 32, 6);
    if (frame.playback) {
        layout.timeline = cutBottom(rest, ReplayControls::height, 6);
    }
    layout.side = cutRight(rest, std::clamp(rest.width * 0.25F, 300.0F, 360.0F), watchGap);
    layout.picture = rest;
    return layout;
}

Float2 shareOf(Float2 way, Box box) {
    return {way.x / box.width, way.y / box.height};
}

std::optional<CameraKind> cameraOfKey(std::string_view key) {
    key.remove_prefix(key.starts_with("numpad") ? std::string_view("numpad").size() : 0);
    const int index = key.size() == 1 ? key.front() - '1' : -1;
    return index >= 0 && index < cameraKinds ? std::optional(static_cast<CameraKind>(index)) : std::nullopt;
}

} // namespace

void WatchScreen::drawScenery(sf::RenderTarget& target, Canvas& canvas, const ClientFrame& frame,
                              CameraViews::Moment moment, const Panning& panning) {
    const SpectatorScene& spectatorScene = *frame.spectatorScene;
    const double ticks = std::abs(spectatorScene.tick - std::exchange(m_tick, spectatorScene.tick));
    moment.played = std::min(0.5F, real(ticks) / ticksPerSecond);
    if (std::exchange(m_cut, spectatorScene.cut) != spectatorScene.cut) {
        moment.played = 0;
        m_news = {};
    }
    m_news.advance(*spectatorScene.traits, spectatorScene.events, moment.elapsed);
    m_cameras.advance(spectatorScene, frame.scene ? CameraKind::Director : CameraKind::Floor, moment.played);
    m_podiumSeconds = frame.matchResults ? m_podiumSeconds + moment.elapsed : 0;
    moment.covered = moment.covered || frame.matchResults;

    m_revealing = drawReveal(target, canvas, frame, moment);
    if (m_revealing) {
        return;
    }

    const Box picture = layOutWatch(canvas, frame).picture;
    const Input push = frame.playback ? panning.withoutArrows : panning.withArrows;
    if (m_cameras.kind() == CameraKind::Free && !push.neutral()) {
        constexpr float unitsASecond = 750;
        m_views.freeCamera().pan(
            shareOf(Float2(push.x, push.y) * (unitsASecond * moment.elapsed / Input::fullTilt), picture));
    }
    target.clear();
    m_views.draw(target, canvas, picture, frame, m_cameras, moment);
}

/// The free camera is left to whoever would rather look round, and a stream that has run dry to the scoreboard.
bool WatchScreen::drawReveal(sf::RenderTarget& target, Canvas& canvas, const ClientFrame& frame,
                             const CameraViews::Moment& moment) {
    RevealScreen::follow(m_reveal, *m_art, *m_sprites, frame, moment.comfort, moment.elapsed);
    if (!m_reveal || !m_reveal->coversWindow() ||
        frame.floorResults->secondsShown < standingsDelay(*frame.floorResults) ||
        m_cameras.kind() == CameraKind::Free || frame.spectatorScene->stalled || frame.matchResults) {
        return false;
    }
    const Box picture = layOutWatch(canvas, frame).picture;
    canvas.confine({0, picture.top, canvas.size().x, picture.height});
    m_reveal->draw(target, canvas, frame, {}, {.words = !moment.covered});
    if (moment.covered) {
        canvas.rectangle({0, 0, canvas.size().x, canvas.size().y}, faded(black, 0.5F));
    }
    canvas.release();
    return true;
}

bool WatchScreen::show(const Page& page, bool typing) {
    Ui& ui = page.ui;
    const ClientFrame& frame = page.frame();
    ui.page(Screen::Watch, "", needs);
    const WatchLayout layout = layOutWatch(page.canvas, frame);
    if (frame.matchResults) {
        const Box room = shrunk(layout.picture, std::max(8.0F, layout.picture.width / 2 - 450),
                                std::max(10.0F, layout.picture.height / 2 - 300));
        drawPodium(page.canvas, *frame.matchResults, room, m_podiumSeconds);
    }
    if (!m_revealing) {
        drawWaitingBanner(page.canvas, layout.picture, frame);
        showSide(page, layout.side);
    }
    const BarClicks clicks = showWatchBar(page, layout.bar, m_cameras.kind());
    if (clicks.camera) {
        choose(*clicks.camera, *frame.spectatorScene);
    }

    if (!typing && ui.command() && obey(page, *ui.command(), layout.picture)) {
        ui.useCommand();
    }
    if (m_grip && ui.mouseHeld()) {
        m_views.freeCamera().drag(shareOf(ui.pointer() - *std::exchange(m_grip, ui.pointer()), layout.picture));
    } else {
        m_grip.reset();
    }
    if (frame.playback) {
        m_timeline.show(page, layout.timeline);
    }
    return clicks.menu;
}

void WatchScreen::showSide(const Page& page, Box side) {
    const ClientFrame& frame = page.frame();
    drawFloorClock(page.canvas, cutTop(side, 64), frame);
    if (const auto drawOwn = uiOf(*frame.spectatorScene->traits).drawWatchPanel;
        drawOwn != nullptr && !frame.floorResults) {
        drawOwn(page.canvas, *frame.spectatorScene, side);
    }
    drawWatchHelp(page, cutBottom(side, watchHelpHeight, 4), m_cameras.kind());
    const Box table = cutTop(side, std::min(Standings::heightFor(frame), side.height - feedHeight), 0);
    if (const std::optional<Seat> clicked = m_standings.show(page, table, m_cameras.subject())) {
        m_cameras.pick(*clicked);
        visitFollowed(*frame.spectatorScene);
    }
    m_news.drawFeed(page.canvas, {side.right(), side.top}, side.width - 8);
}

void WatchScreen::choose(CameraKind kind, const SpectatorScene& spectatorScene) {
    m_cameras.choose(kind);
    visitFollowed(spectatorScene);
}

void WatchScreen::visitFollowed(const SpectatorScene& spectatorScene) {
    if (const ShownRacer* racer = racerIn(spectatorScene, m_cameras.followed());
        racer != nullptr && m_cameras.kind() == CameraKind::Free) {
        m_views.visit(*racer);
    }
}

/// False if the command is not the cameras'.
bool WatchScreen::obey(const Page& page, const Command& command, Box picture) {
    using Kind = Command::Kind;
    const SpectatorScene& spectatorScene = *page.frame().spectatorScene;
    const bool mouse = command.device == Device::Mouse;
    if (mouse && (command.kind == Kind::Back || m_revealing || !picture.contains(page.ui.pointer()))) {
        return false;
    }
    if (const std::optional<CameraKind> kind = cameraOfKey(command.key)) {
        choose(*kind, spectatorScene);
    } else if (command.kind == Kind::Next || command.kind == Kind::Previous) {
        m_cameras.step(spectatorScene, command.kind == Kind::Next);
        visitFollowed(spectatorScene);
    } else if (command.kind == Kind::ScrollUp || command.kind == Kind::ScrollDown) {
        zoom(command.kind == Kind::ScrollUp,
             mouse ? shareOf(page.ui.pointer() - Float2(picture.left, picture.top), picture) : FreeCamera::middle);
    } else if (command.kind == Kind::Click) {
        click(page, picture);
    } else {
        return command.device == Device::Gamepad && obeyPad(page, command);
    }
    return true;
}

bool WatchScreen::obeyPad(const Page& page, const Command& command) {
    using Kind = Command::Kind;
    const ClientFrame& frame = page.frame();
    const bool up = command.kind == Kind::Up;
    const bool vertical = up || command.kind == Kind::Down;
    if (command.kind == Kind::Backspace) {
        choose(static_cast<CameraKind>((static_cast<int>(m_cameras.kind()) + 1) % cameraKinds), *frame.spectatorScene);
    } else if (command.fromStick) {
        // The panes lie two by two, so one bit of the index is the row and the other the column.
        const std::size_t pane = m_cameras.chosenPane() ^ (vertical ? 2U : 1U);
        if (m_cameras.kind() == CameraKind::Split) {
            m_cameras.choosePane(std::min(pane, m_cameras.panes().size() - 1));
        }
    } else if (vertical && (m_cameras.kind() == CameraKind::Free || !frame.playback)) {
        zoom(up, FreeCamera::middle);
    } else if (vertical) {
        page.action(action::SetSpeed{frame.playback->speed * (up ? 2 : 0.5)});
    } else {
        return false;
    }
    return true;
}

void WatchScreen::click(const Page& page, Box picture) {
    const Float2 pointer = page.ui.pointer();
    if (m_cameras.kind() == CameraKind::Free) {
        m_grip = pointer;
        return;
    }
    if (const std::optional<Seat> seat = racerNear(page.canvas, *page.frame().spectatorScene, m_views.mazes(),
                                                   pointer - Float2(picture.left, picture.top))) {
        m_cameras.pick(*seat);
        return;
    }
    const std::size_t panes = m_cameras.kind() == CameraKind::Split ? m_cameras.panes().size() : 0;
    for (std::size_t index = 0; index < panes; ++index) {
        if (paneBox(picture, index, panes).contains(pointer)) {
            m_cameras.choosePane(index);
        }
    }
}

/// Zooming into the whole floor frees the camera.
void WatchScreen::zoom(bool in, Float2 anchor) {
    constexpr float notch = 1.3F;
    if (m_cameras.kind() == CameraKind::Floor && in) {
        m_cameras.choose(CameraKind::Free);
    }
    if (m_cameras.kind() == CameraKind::Free) {
        m_views.zoom(in ? notch : 1 / notch, anchor);
    }
}

void WatchScreen::describe(UiStatus& activity, const SpectatorScene& spectatorScene) const {
    const ShownRacer* racer = racerIn(spectatorScene, m_cameras.subject());
    activity.camera = nameOf(m_cameras.kind());
    activity.followed = racer != nullptr ? racer->racer.name : "";
}

} // namespace mazerace::client
