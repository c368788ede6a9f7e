#include "client/ui/Window.hpp"

#include <SFML/Window/Event.hpp>

#include <thread>

namespace mazerace::client {
namespace {

using Key = sf::Keyboard;

// A little faster than a 60 Hz screen, so that where vertical sync exists it sets the pace alone.
constexpr std::chrono::microseconds focusedFrame{16'400};
constexpr std::chrono::microseconds unfocusedFrame{40'000};

std::optional<Command::Kind> meaningOf(Key::Key key) {
    switch (key) {
    case Key::Up:
    case Key::W:
        return Command::Kind::Up;
    case Key::Down:
    case Key::S:
        return Command::Kind::Down;
    case Key::Enter:
    case Key::Space:
        return Command::Kind::Confirm;
    case Key::Escape:
        return Command::Kind::Back;
    case Key::Y:
        return Command::Kind::Yes;
    case Key::F11:
        return Command::Kind::Fullscreen;
    case Key::F3:
        return Command::Kind::NetworkPanel;
    default:
        return std::nullopt;
    }
}

} // namespace

Window::Window(const DisplayOptions& options, const sf::Image& icon)
    : m_icon(&icon),
      m_windowedMode(static_cast<unsigned>(std::max(options.width, 1)),
                     static_cast<unsigned>(std::max(options.height, 1))),
      m_fullscreen(options.fullscreen) {
    create();
}

void Window::toggleFullscreen() {
    if (!m_fullscreen) {
        m_windowedMode = {m_window.getSize().x, m_window.getSize().y};
    }
    m_fullscreen = !m_fullscreen;
    create();
}

// Textures belong to SFML's shared context, so they outlive the window that this replaces.
void Window::create() {
    if (m_fullscreen) {
        m_window.create(sf::VideoMode::getDesktopMode(), "Mazerace", sf::Style::Fullscreen);
    } else {
        m_window.create(m_windowedMode, "Mazerace");
    }
    m_window.setIcon(m_icon->getSize().x, m_icon->getSize().y, m_icon->getPixelsPtr());
    m_window.setKeyRepeatEnabled(false);
    m_window.setVerticalSyncEnabled(true);
    m_held.reset();
    m_focused = true;
}

WindowInput Window::poll() {
    WindowInput input;
    Keys tapped;
    for (sf::Event event{}; m_window.pollEvent(event);) {
        handle(event, tapped, input.commands);
    }
    m_window.setView(sf::View(sf::FloatRect({}, Float2(m_window.getSize())))); // It may have been resized.

    const Keys keys = m_held | tapped;
    const auto either = [&](Key::Key a, Key::Key b) {
        return static_cast<int>(keys[static_cast<std::size_t>(a)] || keys[static_cast<std::size_t>(b)]);
    };
    input.moveX = either(Key::D, Key::Right) - either(Key::A, Key::Left);
    input.moveY = either(Key::S, Key::Down) - either(Key::W, Key::Up);
    return input;
}

void Window::handle(const sf::Event& event, Keys& tapped, std::vector<Command>& commands) {
    switch (event.type) {
    case sf::Event::KeyPressed:
    case sf::Event::KeyReleased:
        if (const auto key = static_cast<std::size_t>(event.key.code); key < m_held.size()) {
            m_held[key] = event.type == sf::Event::KeyPressed;
            tapped |= m_held & Keys().set(key);
            if (const std::optional<Command::Kind> kind = meaningOf(event.key.code); kind && m_held[key]) {
                commands.push_back({*kind});
            }
        }
        break;
    case sf::Event::MouseMoved:
        commands.push_back({Command::Kind::Point, {real(event.mouseMove.x), real(event.mouseMove.y)}});
        break;
    case sf::Event::MouseButtonPressed:
        if (event.mouseButton.button == sf::Mouse::Left) {
            commands.push_back({Command::Kind::Click, {real(event.mouseButton.x), real(event.mouseButton.y)}});
        }
        break;
    case sf::Event::LostFocus: // The releases will go to another window.
        m_held.reset();
        tapped.reset();
        m_focused = false;
        break;
    case sf::Event::GainedFocus:
        m_focused = true;
        break;
    case sf::Event::Closed:
        commands.push_back({Command::Kind::Close});
        break;
    default:
        break;
    }
}

void Window::present() {
    m_window.display();

    // Counting from the last deadline keeps the rate exact. After a slow frame there is no hurry to catch up.
    m_frameDue = std::max(m_frameDue + (m_focused ? focusedFrame : unfocusedFrame), std::chrono::steady_clock::now());
    std::this_thread::sleep_until(m_frameDue);
}

} // namespace mazerace::client
