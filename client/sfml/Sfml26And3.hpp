// SFML 2.6 and 3 know the keys' places as scancodes, and so share all of WindowEvents but the form of an event.
#pragma once

#include "client/sfml/WindowEvents.hpp"

#include <SFML/Window/Keyboard.hpp>

namespace mazerace::client {

/// Each version has its own.
std::vector<WindowEvent> polledEvents(sf::Window& window);

std::string_view placeNameOf(sf::Keyboard::Scancode code);
std::string_view symbolNameOf(sf::Keyboard::Key key);

WindowEvent keyEvent(WindowEvent::Kind kind, const auto& key) {
    return {.kind = kind,
            .place = placeNameOf(key.scancode),
            .symbol = symbolNameOf(key.code),
            .control = key.control,
            .alt = key.alt,
            .shift = key.shift};
}

} // namespace mazerace::client
