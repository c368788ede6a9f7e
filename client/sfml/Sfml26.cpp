#include "client/sfml/Sfml26And3.hpp"
#include "client/sfml/Sfml2Events.hpp"

namespace mazerace::client {
namespace {

std::optional<WindowEvent> translated(const sf::Event& event) {
    using Kind = WindowEvent::Kind;
    switch (event.type) {
    case sf::Event::KeyPressed:
        return keyEvent(Kind::KeyDown, event.key);
    case sf::Event::KeyReleased:
        return keyEvent(Kind::KeyUp, event.key);
    case sf::Event::TextEntered:
        return WindowEvent{.kind = Kind::Text, .character = event.text.unicode};
    case sf::Event::GainedFocus:
        return WindowEvent{Kind::FocusGained};
    case sf::Event::LostFocus:
        return WindowEvent{Kind::FocusLost};
    default:
        return mouseOrCloseEvent(event);
    }
}

} // namespace

std::vector<WindowEvent> polledEvents(sf::Window& window) {
    std::vector<WindowEvent> events;
    for (sf::Event event{}; window.pollEvent(event);) {
        if (const std::optional<WindowEvent> known = translated(event)) {
            events.push_back(*known);
        }
    }
    return events;
}

} // namespace mazerace::client
