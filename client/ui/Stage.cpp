#include "client/ui/Stage.hpp"

#include "client/ui/Results.hpp"
#include "client/ui/Screens.hpp"

namespace mazerace::client {
namespace {

bool showsMaze(const Frame& frame) {
    return (frame.status == Status::Playing || frame.status == Status::Reconnecting) && frame.scene &&
           frame.scene->maze;
}

Screen screenFor(const Frame& frame) {
    switch (frame.status) {
    case Status::KeyChanged:
        return Screen::KeyChanged;
    case Status::Failed:
        return Screen::Failed;
    case Status::Reconnecting:
        return Screen::Reconnecting;
    case Status::Lobby:
        return frame.matchResults ? Screen::MatchResults : Screen::Lobby;
    case Status::Playing:
        return frame.floorResults ? Screen::FloorResults : Screen::Race;
    case Status::Browsing:
    case Status::Connecting:
        break;
    }
    return Screen::Connecting;
}

} // namespace

void Stage::draw(sf::RenderTarget& target, Canvas& canvas, const Frame& frame, float elapsed, bool covered) {
    const Screen screen = screenFor(frame);
    m_secondsShown = screen == m_screen ? m_secondsShown + elapsed : 0;
    m_screen = screen;

    // The maze is dimmed as it is lit, which spares a veil over the whole window.
    const bool racing = screen == Screen::Race && showsMaze(frame);
    m_brightness = approach(m_brightness, racing && !covered ? 1 : 0.6F, elapsed * 2.5F);
    if (showsMaze(frame)) {
        m_world.advance(*frame.scene, frame.cues, Float2(target.getSize()), elapsed);
        m_hud.advance(*frame.scene, frame.cues, elapsed);
        m_world.draw(target, *frame.scene, m_brightness);
    } else {
        m_backdrop.draw(target, elapsed, m_brightness);
    }

    if (racing) {
        m_hud.draw(canvas, *frame.scene, m_world, frame.network);
    } else if (!covered) {
        drawScreen(canvas, frame);
    }
}

void Stage::drawScreen(Canvas& canvas, const Frame& frame) const {
    switch (m_screen) {
    case Screen::Connecting:
    case Screen::Race: // Its first scene has yet to arrive.
        drawConnecting(canvas, frame.address, m_secondsShown);
        break;
    case Screen::KeyChanged:
        drawKeyChanged(canvas, frame.address, frame.keyChange);
        break;
    case Screen::Failed:
        drawFailed(canvas, frame.problem);
        break;
    case Screen::Reconnecting:
        drawReconnecting(canvas, m_secondsShown);
        break;
    case Screen::Lobby:
        drawLobby(canvas, frame.lobby, m_secondsShown);
        break;
    case Screen::MatchResults:
        drawMatchResults(canvas, *frame.matchResults, frame.lobby, m_secondsShown);
        break;
    case Screen::FloorResults:
        drawFloorResults(canvas, *frame.floorResults, m_secondsShown);
        break;
    }
}

} // namespace mazerace::client
