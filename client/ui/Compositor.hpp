// Puts a frame together from its layers: the race, the watch screen or the backdrop, then the screen that is open, then
// any notice.
#pragma once

#include "client/ui/MenuBackground.hpp"
#include "client/ui/RaceView.hpp"
#include "client/ui/screens/OnScreenKeyboard.hpp"
#include "client/ui/screens/SessionScreens.hpp"
#include "client/ui/screens/menus/TitleMenus.hpp"
#include "client/ui/watch/WatchScreen.hpp"

namespace mazerace::client {

class Compositor {
public:
    /// The canvas and the settings must outlive it.
    Compositor(const Art& art, SpriteRenderer& sprites, Canvas& canvas, Settings& settings,
               const MatchOptions& soloOptions);

    /// Forgets all that belonged to the last session.
    void changeSession();

    /// Covers the whole target. Adds to `actions`, and returns the sounds to play.
    std::vector<MenuSound> show(sf::RenderTarget& target, const UiState& uiState, const UiInput& input,
                                std::vector<UiAction>& actions);

    /// One line or a few, at the top of whatever is showing, for long enough to read.
    void notify(const std::string& notice);

    void pan(const Panning& panning) { m_panning = panning; }
    const MazeRenderer& renderer() const { return m_race.renderer(); }

    const UiStatus& activity() const { return m_activity; }
    bool menuOpen() const { return m_session.menuOpen(); }
    void openMenu() { m_session.openMenu(); }

    /// Whether the keys belong to the racer, and not to a menu or the chat.
    bool steerable() const { return playing() && activity().focus.empty() && !menuOpen(); }
    bool watchingFreely() const { return m_watching && !activity().typing && !menuOpen() && !m_keyboard; }
    bool playing() const { return m_showingRace && !m_watching; }
    bool showingRace() const { return m_showingRace; }

private:
    void drawScenery(sf::RenderTarget& target, const ClientFrame* frame, float elapsed);
    bool shouldWatch(const ClientFrame* frame, float elapsed);
    UiOutput showPage(const UiState& uiState, const UiInput& input, std::vector<UiAction>& actions);
    UiOutput showKeyboard(const UiInput& input);
    void drawNotice(float footer, float elapsed);

    Canvas* m_canvas;
    Settings* m_settings;
    RaceView m_race;
    WatchScreen m_watch;
    MenuBackground m_backdrop;
    Ui m_ui;
    TitleMenus m_front;
    SessionScreens m_session;
    std::optional<OnScreenKeyboard> m_keyboard;
    std::optional<ConnectionStatus> m_status;
    std::string m_room;
    UiStatus m_activity;
    Panning m_panning;
    bool m_showingRace = false; ///< The player's own, or one that is watched.
    bool m_watching = false;
    float m_sinceFinish = 0;
    float m_backdropLight = 0;
    std::string m_notice;
    float m_noticeSecondsLeft = 0;
};

} // namespace mazerace::client
