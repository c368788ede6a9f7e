#pragma once

#include <SFML/System/String.hpp>
#include <SFML/System/Utf.hpp>

#include <iterator>
#include <string>

namespace mazerace::client {

/// As UTF-8, which sf::String's own conversion to std::string is not.
inline std::string encoded(const sf::String& text) {
    std::string bytes;
    sf::Utf32::toUtf8(text.begin(), text.end(), std::back_inserter(bytes));
    return bytes;
}

} // namespace mazerace::client
