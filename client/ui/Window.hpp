// The one place that knows SFML's window, events, gamepads and clipboard. What the player does leaves here as Commands
// and as steering.
#pragma once

#include "client/ui/input/Gamepads.hpp"
#include "client/ui/input/Gunner.hpp"
#include "client/ui/input/Keyboard.hpp"
#include "client/ui/input/Panning.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Window/Event.hpp>

namespace mazerace::client {

std::string clipboardText();
void copyToClipboard(const std::string& text);

struct WindowInput {
    Input steering;
    Panning panning;
    GunReading gun;
    std::vector<Command> commands; ///< In the order given.
    bool mouseHeld = false;
    bool closed = false;
};

class Window {
public:
    Window(sf::Vector2u size, bool fullscreen, const sf::Image& icon);

    bool isOpen() const { return m_window.isOpen(); }
    bool focused() const { return m_focused; }

    /// False for a software renderer, which never waits for the screen.
    bool canSync() const { return m_canSync; }

    /// These do nothing unless they change something, so they can be called every frame.
    void setFullscreen(bool fullscreen);
    void setSync(bool sync);
    void showPointer(bool shown);

    /// `armedAt` is where a player with a weapon is in the window. For one, the left button fires, so the right one
    /// runs, and the middle one takes its place as Back.
    WindowInput poll(const Bindings& bindings, std::optional<Float2> armedAt, float elapsed);

    /// Its coordinates are the window's pixels.
    sf::RenderTarget& target() { return m_window; }
    void present() { m_window.display(); }

private:
    void create();
    void handle(const sf::Event& event, WindowInput& input);
    void handleKey(const sf::Event::KeyEvent& key, std::vector<Command>& commands);
    void handleText(std::uint32_t character, std::vector<Command>& commands) const;
    void handleButton(const sf::Event::MouseButtonEvent& button, std::vector<Command>& commands);
    void letGo();

    sf::RenderWindow m_window;
    const sf::Image* m_icon;
    sf::Vector2u m_windowedSize;
    bool m_fullscreen;
    bool m_sync = true;
    bool m_canSync = true;
    bool m_pointerShown = true;
    bool m_focused = true;

    Keyboard m_keyboard;
    Gamepads m_gamepads;
    Float2 m_pointer;
    bool m_mouseHeld = false;
    bool m_armed = false;
    bool m_runHeld = false;  ///< The right button, while armed.
    bool m_afterKey = false; ///< The last event made a key's command, to which text that follows belongs.
};

} // namespace mazerace::client
