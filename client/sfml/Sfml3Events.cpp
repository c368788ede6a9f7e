#include "client/sfml/Sfml26And3.hpp"

#include <SFML/Window/Event.hpp>

#include <optional>

namespace mazerace::client {
namespace {

std::optional<WindowEvent> translated(const sf::Event& event) {
    using Kind = WindowEvent::Kind;
    if (const auto* key = event.getIf<sf::Event::KeyPressed>()) {
        return keyEvent(Kind::KeyDown, *key);
    }
    if (const auto* key = event.getIf<sf::Event::KeyReleased>()) {
        return keyEvent(Kind::KeyUp, *key);
    }
    if (const auto* text = event.getIf<sf::Event::TextEntered>()) {
        return WindowEvent{.kind = Kind::Text, .character = text->unicode};
    }
    if (const auto* mouse = event.getIf<sf::Event::MouseMoved>()) {
        return WindowEvent{.kind = Kind::Point, .pointer = mouse->position};
    }
    if (const auto* mouse = event.getIf<sf::Event::MouseButtonPressed>()) {
        return WindowEvent{.kind = Kind::ButtonDown, .pointer = mouse->position, .button = mouse->button};
    }
    if (const auto* mouse = event.getIf<sf::Event::MouseButtonReleased>()) {
        return WindowEvent{.kind = Kind::ButtonUp, .pointer = mouse->position, .button = mouse->button};
    }
    if (const auto* wheel = event.getIf<sf::Event::MouseWheelScrolled>()) {
        return WindowEvent{.kind = Kind::Wheel, .wheel = wheel->delta};
    }
    if (event.is<sf::Event::FocusGained>()) {
        return WindowEvent{Kind::FocusGained};
    }
    if (event.is<sf::Event::FocusLost>()) {
        return WindowEvent{Kind::FocusLost};
    }
    if (event.is<sf::Event::Closed>()) {
        return WindowEvent{Kind::Closed};
    }
    return std::nullopt;
}

} // namespace

std::vector<WindowEvent> polledEvents(sf::Window& window) {
    std::vector<WindowEvent> events;
    while (const std::optional<sf::Event> event = window.pollEvent()) {
        if (const std::optional<WindowEvent> known = translated(*event)) {
            events.push_back(*known);
        }
    }
    return events;
}

} // namespace mazerace::client
