#include "client/ui/Compositor.hpp"

#include "client/ui/Window.hpp"

namespace mazerace::client {
namespace {

/// Whatever has the focus, on the screens where a player looks for a game. Elsewhere it may be meant for the chat.
void takePastedLink(const Page& page) {
    const std::optional<Command>& command = page.ui.command();
    const Screen screen = page.ui.activity().screen;
    constexpr std::array listening{Screen::Welcome, Screen::Title, Screen::Join, Screen::Rooms, Screen::Failed};
    if (!command || !command->pasted || std::ranges::count(listening, screen) == 0) {
        return;
    }
    if (looksLikeLink(command->text)) {
        page.action(action::OpenLink{command->text});
        page.ui.useCommand();
    } else if (screen == Screen::Title) {
        page.ui.notify("That is not an invite, which begins with mazerace://");
    }
}

} // namespace

Compositor::Compositor(const Art& art, SpriteRenderer& sprites, Canvas& canvas, Settings& settings,
                       const MatchOptions& soloOptions)
    : m_canvas(&canvas),
      m_settings(&settings),
      m_race(art, sprites),
      m_watch(art, sprites),
      m_backdrop(art, sprites),
      m_ui(canvas),
      m_front(soloOptions) {}

void Compositor::changeSession() {
    m_race.reset();
    m_watch.reset();
    m_session = {};
    m_keyboard.reset();
}

std::vector<MenuSound> Compositor::show(sf::RenderTarget& target, const UiState& uiState, const UiInput& input,
                                        std::vector<UiAction>& actions) {
    const ClientFrame* frame = uiState.frame;
    const std::optional<ConnectionStatus> status = frame != nullptr ? std::optional(frame->status) : std::nullopt;
    const bool moved = frame != nullptr && std::exchange(m_room, frame->lobby.room) != frame->lobby.room;
    if (std::exchange(m_status, status) != status || moved) {
        m_keyboard.reset(); // Neither a match that starts nor a call to a cup's heat must be hidden.
    }
    // Only an attempt that fails goes back to the page that it was made from.
    if (status == ConnectionStatus::Browsing || status == ConnectionStatus::Lobby ||
        status == ConnectionStatus::Playing || status == ConnectionStatus::Watching) {
        m_front.returnToTitle();
    }

    drawScenery(target, frame, input.elapsed);
    UiOutput output = m_keyboard ? showKeyboard(input) : showPage(uiState, input, actions);
    if (output.wantsKeyboard) {
        m_keyboard.emplace(*m_canvas, std::move(*output.wantsKeyboard));
        output.sounds.push_back(MenuSound::Accept);
    }
    if (!output.copied.empty()) {
        copyToClipboard(output.copied);
        notify("Copied");
    }
    if (!output.notice.empty()) {
        notify(output.notice);
    }
    drawNotice(frame != nullptr && playing() ? uiOf(*frame->scene->traits).hudFooter : 0, input.elapsed);
    m_activity = m_keyboard ? m_keyboard->activity() : m_ui.activity();
    if (m_watching) {
        m_watch.describe(m_activity, *frame->spectatorScene);
    }
    return std::move(output.sounds);
}

bool Compositor::shouldWatch(const ClientFrame* frame, float elapsed) {
    constexpr float ownFinishSeconds = 1.5F;
    m_sinceFinish = frame != nullptr && frame->scene && frame->scene->isDone() ? m_sinceFinish + elapsed : 0;
    const bool inMatch = m_status == ConnectionStatus::Playing || m_status == ConnectionStatus::Watching ||
                         m_status == ConnectionStatus::Reconnecting;
    return inMatch && frame->spectatorScene &&
           (!frame->scene || frame->scene->self.flying || m_sinceFinish > ownFinishSeconds);
}

void Compositor::drawScenery(sf::RenderTarget& target, const ClientFrame* frame, float elapsed) {
    const ComfortSettings comfort{m_settings->brightness, m_settings->reducedFlicker, m_settings->shake,
                                  m_settings->flipScreens};
    const bool covered = menuOpen() || m_keyboard || m_status == ConnectionStatus::Reconnecting;
    m_watching = shouldWatch(frame, elapsed);
    m_showingRace =
        m_watching ||
        ((m_status == ConnectionStatus::Playing || m_status == ConnectionStatus::Reconnecting) && frame->scene);
    if (m_watching) {
        m_canvas->fit(m_settings->interfaceSize, WatchScreen::needs);
        m_watch.drawScenery(target, *m_canvas, *frame, {.comfort = comfort, .elapsed = elapsed, .covered = covered},
                            covered || activity().typing ? Panning{} : m_panning);
        m_backdropLight = 0;
        return;
    }
    if (m_showingRace) {
        m_canvas->fit(m_settings->interfaceSize, frame->floorResults ? Canvas::usualUnits : hudNeeds);
        m_race.draw(target, *m_canvas, *frame, comfort, elapsed, covered);
        m_backdropLight = 0;
        return;
    }
    m_backdropLight = approach(m_backdropLight, activity().screen == Screen::Title ? 0.9F : 0.6F, elapsed * 1.5F);
    m_backdrop.setComfort(comfort);
    m_backdrop.draw(target, elapsed, m_backdropLight);
}

UiOutput Compositor::showPage(const UiState& uiState, const UiInput& input, std::vector<UiAction>& actions) {
    m_ui.begin(input);
    const Page page{m_ui, *m_canvas, *m_settings, uiState, actions};
    takePastedLink(page);
    if (uiState.frame != nullptr) {
        m_session.show(page, m_watching ? &m_watch : nullptr);
    } else {
        m_front.show(page);
    }
    return m_ui.end();
}

UiOutput Compositor::showKeyboard(const UiInput& input) {
    UiOutput output = m_keyboard->show(input);
    if (m_keyboard->closed()) {
        m_ui.returnFromKeyboard(m_keyboard->field());
        m_keyboard.reset();
    }
    return output;
}

void Compositor::notify(const std::string& notice) {
    constexpr float bytesReadASecond = 16;
    m_notice = capitalised(notice.substr(0, 900));
    m_noticeSecondsLeft = 1.5F + real(m_notice.size()) / bytesReadASecond;
}

void Compositor::drawNotice(float footer, float elapsed) {
    m_noticeSecondsLeft = std::max(0.0F, m_noticeSecondsLeft - elapsed);
    if (m_noticeSecondsLeft == 0) {
        return;
    }
    // Over a race it keeps to the bottom, clear of the clock, the standings and the map.
    const Float2 size = m_canvas->size();
    const float width =
        std::min({m_canvas->widthOf(m_notice, 20) + 4, size.x - (m_showingRace ? 480.0F : 120.0F), 1000.0F});
    const float height = 27.5F * real(m_canvas->wrap(m_notice, 20, width).size());
    const float leaving = smoothStep(0.25F, 0, m_noticeSecondsLeft) * (height + 50);
    float top = m_showingRace ? size.y - 24 - (footer > 0 ? footer + 24 : 0) - height + leaving : 24 - leaving;
    if (!m_keyboard && m_ui.activity().screen == Screen::Lobby) { // Over the chat, since its heading has the invite.
        top = std::min(size.y / 2 + 216, size.y - 24) - height;
    }
    const Box text{(size.x - width) / 2, top, width, height};
    m_canvas->panel(shrunk(text, -28, -12), coinColour, 0.98F);
    drawParagraph(*m_canvas, text, m_notice, 20, ink::bright);
}

} // namespace mazerace::client
