// The one place that knows SFML's window and events. It turns keys into what they mean, and paces the frames.
#pragma once

#include "client/render/Maths.hpp"
#include "client/ui/Display.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Window/Keyboard.hpp>

#include <bitset>
#include <chrono>

namespace mazerace::client {

struct Command {
    enum class Kind { Up, Down, Confirm, Back, Yes, Fullscreen, NetworkPanel, Point, Click, Close };

    Kind kind = Kind::Confirm;
    Float2 pointer; ///< For Point and Click, in the window's pixels.
};

struct WindowInput {
    int moveX = 0;
    int moveY = 0;
    std::vector<Command> commands; ///< In the order given.
};

class Window {
public:
    Window(const DisplayOptions& options, const sf::Image& icon);

    bool isOpen() const { return m_window.isOpen(); }
    bool fullscreen() const { return m_fullscreen; }
    void toggleFullscreen();

    WindowInput poll();

    /// Its coordinates are the window's pixels.
    sf::RenderTarget& target() { return m_window; }

    /// Shows what was drawn, and waits until the next frame is due.
    void present();

private:
    using Keys = std::bitset<sf::Keyboard::KeyCount>;

    void create();
    void handle(const sf::Event& event, Keys& tapped, std::vector<Command>& commands);

    sf::RenderWindow m_window;
    const sf::Image* m_icon;
    sf::VideoMode m_windowedMode;
    bool m_fullscreen;
    bool m_focused = true;
    Keys m_held;
    std::chrono::steady_clock::time_point m_frameDue;
};

} // namespace mazerace::client
