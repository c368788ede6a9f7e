// What SFML 2.5 and 2.6 report alike: the mouse, and the closing of the window.
#pragma once

#include "client/sfml/WindowEvents.hpp"

#include <SFML/Window/Event.hpp>

#include <optional>

namespace mazerace::client {

inline std::optional<WindowEvent> mouseOrCloseEvent(const sf::Event& event) {
    using Kind = WindowEvent::Kind;
    switch (event.type) {
    case sf::Event::MouseMoved:
        return WindowEvent{.kind = Kind::Point, .pointer = {event.mouseMove.x, event.mouseMove.y}};
    case sf::Event::MouseButtonPressed:
    case sf::Event::MouseButtonReleased:
        return WindowEvent{.kind = event.type == sf::Event::MouseButtonPressed ? Kind::ButtonDown : Kind::ButtonUp,
                           .pointer = {event.mouseButton.x, event.mouseButton.y},
                           .button = event.mouseButton.button};
    case sf::Event::MouseWheelScrolled:
        return WindowEvent{.kind = Kind::Wheel, .wheel = event.mouseWheelScroll.delta};
    case sf::Event::Closed:
        return WindowEvent{Kind::Closed};
    default:
        return std::nullopt;
    }
}

} // namespace mazerace::client
