// The window with its keyboard, mouse and clipboard, and the gamepads. What the player does leaves here as Commands
// and as steering.
#pragma once

#include "client/sfml/WindowEvents.hpp"
#include "client/ui/input/CameraPanning.hpp"
#include "client/ui/input/Gamepads.hpp"
#include "client/ui/input/KeyLabels.hpp"
#include "client/ui/input/Keyboard.hpp"
#include "client/ui/input/PadReader.hpp"

#include <SFML/Graphics/RenderWindow.hpp>

#include <bitset>
#include <optional>

namespace mazerace::client {

std::string clipboardText();
void copyToClipboard(const std::string& text);

struct MouseLayout {
    sf::Mouse::Button run = sf::Mouse::Button::Left; ///< While it is held, the racer runs towards the pointer.
    sf::Mouse::Button back = sf::Mouse::Button::Right;
    std::optional<Float2> racer; ///< Where that is in the window, unless the middle will do.
    bool showsPointer = true;
};

struct WindowInput {
    bool mouseTrigger = false; ///< A press that came and went within the frame counts as held, as for the next two.
    bool keyTrigger = false;
    bool padTrigger = false;
    Float2 pointer; ///< In the window's pixels.
    Input rightStick;
    Input steering;
    Panning panning;
    std::vector<Command> commands; ///< In the order given.
    bool mouseHeld = false;
    bool closed = false;
    float elapsed = 0;
};

class Window {
public:
    Window(sf::Vector2u size, bool fullscreen, const Image& icon);

    bool isOpen() const { return m_window.isOpen(); }
    bool focused() const { return m_focused; }

    /// False for a software renderer, which never waits for the screen.
    bool canSync() const { return m_canSync; }

    /// These do nothing unless they change something, so they can be called every frame.
    void setFullscreen(bool fullscreen);
    void setSync(bool sync);
    void showPointer(bool shown);

    WindowInput poll(const Settings& settings, const MouseLayout& mouse, float elapsed);

    /// It follows the keyboard's layout and the gamepad in use.
    const Legend& legend() const { return m_legend; }
    std::string_view placeOf(std::string_view symbol) const { return m_events->placeOf(symbol); }

    /// Its coordinates are the window's pixels.
    sf::RenderTarget& target() { return m_window; }
    void raise() { m_window.requestFocus(); }
    void present() { m_window.display(); }

private:
    void create();
    void readLayout(float elapsed);
    void handle(const WindowEvent& event, WindowInput& input);
    void handleKey(const WindowEvent& key, std::vector<Command>& commands);
    void handleText(char32_t character, std::vector<Command>& commands) const;
    void handleButton(const WindowEvent& button, std::vector<Command>& commands);
    bool held(sf::Mouse::Button button) const { return m_buttons[static_cast<std::size_t>(button)]; }
    void letGo();

    sf::RenderWindow m_window;
    std::optional<WindowEvents> m_events; ///< While the window is open.
    sf::Image m_icon;
    sf::Vector2u m_windowedSize;
    bool m_fullscreen;
    bool m_sync = false;
    bool m_canSync = true;
    bool m_pointerShown = true;
    bool m_focused = true;

    Keyboard m_keyboard;
    PadReader m_padReader;
    Gamepads m_gamepads;
    Legend m_legend;
    float m_untilLayout = 0;
    Float2 m_pointer;
    MouseLayout m_mouse;
    std::bitset<sf::Mouse::ButtonCount> m_buttons; ///< Those that are held.
    bool m_afterKey = false; ///< The last event made a key's command, to which text that follows belongs.
    bool m_afterShortcut = false;
};

} // namespace mazerace::client
