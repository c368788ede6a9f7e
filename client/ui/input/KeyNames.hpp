// The names that keys have in the settings file and on the screen.
#pragma once

#include <SFML/Window/Keyboard.hpp>

#include <string>
#include <string_view>

namespace mazerace::client {

/// In lower case. Empty for a key that has no name, and so cannot be bound.
std::string keyName(sf::Keyboard::Key key);

/// Esc, F3 and F11 have names, but keep their meanings.
bool isBindable(std::string_view name);

} // namespace mazerace::client
