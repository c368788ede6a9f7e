// Puts a frame together from its layers: the race or the backdrop, then the screen that is open, then any notice.
#pragma once

#include "client/ui/Backdrop.hpp"
#include "client/ui/RaceView.hpp"
#include "client/ui/screens/FrontMenus.hpp"
#include "client/ui/screens/ScreenKeyboard.hpp"
#include "client/ui/screens/SessionScreens.hpp"

namespace mazerace::client {

class Stage {
public:
    /// The canvas and the settings must outlive it.
    Stage(const Art& art, Sprites& sprites, Canvas& canvas, Settings& settings, const MatchOptions& soloOptions);

    /// Forgets all that belonged to the last session.
    void changeSession();

    /// Covers the whole target. Adds to `wishes`, and returns the sounds to play.
    std::vector<MenuSound> show(sf::RenderTarget& target, const Situation& situation, const UiInput& input,
                                std::vector<Wish>& wishes);

    /// One line or a few, at the top of whatever is showing, for long enough to read.
    void notify(const std::string& notice);

    const Activity& activity() const { return m_keyboard ? m_keyboard->activity() : m_ui.activity(); }
    bool menuOpen() const { return m_session.menuOpen(); }

    /// Whether the keys belong to the racer, and not to a menu or the chat.
    bool steerable() const { return m_showingRace && activity().focus.empty() && !menuOpen(); }
    bool showingRace() const { return m_showingRace; }

private:
    void drawScenery(sf::RenderTarget& target, const Frame* frame, float elapsed);
    UiOutput showPage(const Situation& situation, const UiInput& input, std::vector<Wish>& wishes);
    UiOutput showKeyboard(const UiInput& input);
    void drawNotice(float elapsed);

    Canvas* m_canvas;
    Settings* m_settings;
    RaceView m_race;
    Backdrop m_backdrop;
    Ui m_ui;
    FrontMenus m_front;
    SessionScreens m_session;
    std::optional<ScreenKeyboard> m_keyboard;
    std::optional<Status> m_status;
    bool m_showingRace = false;
    float m_backdropLight = 0;
    std::string m_notice;
    float m_noticeSecondsLeft = 0;
};

} // namespace mazerace::client
