#include "client/ui/input/KeyNames.hpp"

#include <algorithm>
#include <array>

namespace mazerace::client {
namespace {

// In the order of SFML's codes.
constexpr auto keyNames = std::to_array<std::string_view>({
    // clang-format off
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t", "u", "v", "w",
    "x", "y", "z", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "escape", "lctrl", "lshift", "lalt", "lsystem",
    "rctrl", "rshift", "ralt", "rsystem", "menu", "lbracket", "rbracket", "semicolon", "comma", "period", "quote",
    "slash", "backslash", "tilde", "equal", "hyphen", "space", "enter", "backspace", "tab", "pageup", "pagedown", "end",
    "home", "insert", "delete", "add", "subtract", "multiply", "divide", "left", "right", "up", "down", "numpad0",
    "numpad1", "numpad2", "numpad3", "numpad4", "numpad5", "numpad6", "numpad7", "numpad8", "numpad9", "f1", "f2", "f3",
    "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12", "f13", "f14", "f15", "pause"
    // clang-format on
});
static_assert(keyNames.size() == sf::Keyboard::Pause + 1 && keyNames[sf::Keyboard::Left] == "left");

} // namespace

std::string keyName(sf::Keyboard::Key key) {
    const auto index = static_cast<std::size_t>(key);
    return std::string(index < keyNames.size() ? keyNames.at(index) : "");
}

bool isBindable(std::string_view name) {
    return std::ranges::count(keyNames, name) > 0 && name != "escape" && name != "f3" && name != "f11";
}

} // namespace mazerace::client
