// A window's events and its keyboard's layout, the same with every version of SFML. Each version has a source file.
//
// Keys go by the names that they have in the settings file. A key's place is named after what a US keyboard has there,
// and its symbol after what the player's layout puts there: on AZERTY, the place "w" has the symbol "z".
#pragma once

#include <SFML/System/String.hpp>
#include <SFML/System/Vector2.hpp>
#include <SFML/Window/Mouse.hpp>
#include <SFML/Window/Window.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace mazerace::client {

// clang-format off
/// The keys that layouts move about, row by row. "iso" is the one beside the left Shift that US keyboards lack.
constexpr auto keyPlaces = std::to_array<std::string_view>({
    "tilde", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "hyphen", "equal",
    "q", "w", "e", "r", "t", "y", "u", "i", "o", "p", "lbracket", "rbracket", "backslash",
    "a", "s", "d", "f", "g", "h", "j", "k", "l", "semicolon", "quote",
    "iso", "z", "x", "c", "v", "b", "n", "m", "comma", "period", "slash"});

/// In the order of sf::Keyboard::Key.
constexpr auto keySymbols = std::to_array<std::string_view>({
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t", "u", "v", "w",
    "x", "y", "z", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "escape", "lctrl", "lshift", "lalt", "lsystem",
    "rctrl", "rshift", "ralt", "rsystem", "menu", "lbracket", "rbracket", "semicolon", "comma", "period", "quote",
    "slash", "backslash", "tilde", "equal", "hyphen", "space", "enter", "backspace", "tab", "pageup", "pagedown", "end",
    "home", "insert", "delete", "add", "subtract", "multiply", "divide", "left", "right", "up", "down", "numpad0",
    "numpad1", "numpad2", "numpad3", "numpad4", "numpad5", "numpad6", "numpad7", "numpad8", "numpad9", "f1", "f2", "f3",
    "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12", "f13", "f14", "f15", "pause"});
// clang-format on

/// Of two lists in the same order, what the second has where the first has `wanted`. Empty or zero if it has not.
template <typename From, typename To, std::size_t Count>
To counterpart(const std::array<From, Count>& from, const std::array<To, Count>& to, const auto& wanted) {
    const auto index = static_cast<std::size_t>(std::ranges::find(from, wanted) - from.begin());
    return index < Count ? to.at(index) : To{};
}

struct WindowEvent {
    enum class Kind { KeyDown, KeyUp, Text, Point, ButtonDown, ButtonUp, Wheel, FocusGained, FocusLost, Closed };

    Kind kind = Kind::Point;
    std::string_view place;  ///< One of keyPlaces, or empty.
    std::string_view symbol; ///< One of keySymbols, or empty, as for a Cyrillic letter.
    bool control = false;
    bool alt = false;
    bool shift = false;
    char32_t character = 0; ///< Text follows the KeyDown that typed it.
    sf::Vector2i pointer;
    sf::Mouse::Button button = sf::Mouse::Button::Left;
    float wheel = 0; ///< Upwards.
};

class WindowEvents {
public:
    /// For an open window, until that is closed or created again.
    explicit WindowEvents(sf::Window& window);
    WindowEvents(const WindowEvents&) = delete;
    WindowEvents& operator=(const WindowEvents&) = delete;
    ~WindowEvents();

    /// All since the last call. A key that is held goes down again and again, and up once.
    std::vector<WindowEvent> take();

    /// What the layout now in use has in each place, where that is known.
    std::map<std::string_view, sf::String> keyCaps() const;

    /// Empty if the symbol is in none of the places.
    std::string_view placeOf(std::string_view symbol) const;

private:
    struct Source;

    std::unique_ptr<Source> m_source;
};

} // namespace mazerace::client
