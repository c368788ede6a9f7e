#include "client/sfml/Sfml26And3.hpp"

namespace mazerace::client {
namespace {

using Scan = sf::Keyboard::Scan;

// clang-format off
constexpr std::array<sf::Keyboard::Scancode, keyPlaces.size()> scancodes{
    Scan::Grave, Scan::Num1, Scan::Num2, Scan::Num3, Scan::Num4, Scan::Num5, Scan::Num6, Scan::Num7, Scan::Num8,
    Scan::Num9, Scan::Num0, Scan::Hyphen, Scan::Equal,
    Scan::Q, Scan::W, Scan::E, Scan::R, Scan::T, Scan::Y, Scan::U, Scan::I, Scan::O, Scan::P, Scan::LBracket,
    Scan::RBracket, Scan::Backslash,
    Scan::A, Scan::S, Scan::D, Scan::F, Scan::G, Scan::H, Scan::J, Scan::K, Scan::L, Scan::Semicolon, Scan::Apostrophe,
    Scan::NonUsBackslash, Scan::Z, Scan::X, Scan::C, Scan::V, Scan::B, Scan::N, Scan::M, Scan::Comma, Scan::Period,
    Scan::Slash};
// clang-format on

static_assert(keySymbols.size() == sf::Keyboard::KeyCount);
static_assert(keySymbols[static_cast<std::size_t>(sf::Keyboard::Key::Left)] == "left");

} // namespace

std::string_view placeNameOf(sf::Keyboard::Scancode code) {
    return counterpart(scancodes, keyPlaces, code);
}

std::string_view symbolNameOf(sf::Keyboard::Key key) {
    const auto index = static_cast<std::size_t>(key);
    return index < keySymbols.size() ? keySymbols.at(index) : "";
}

struct WindowEvents::Source {
    sf::Window* window;
};

WindowEvents::WindowEvents(sf::Window& window) : m_source(std::make_unique<Source>(Source{&window})) {}

WindowEvents::~WindowEvents() = default;

std::vector<WindowEvent> WindowEvents::take() {
    return polledEvents(*m_source->window);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): with SFML 2.5 it needs the source.
std::map<std::string_view, sf::String> WindowEvents::keyCaps() const {
    std::map<std::string_view, sf::String> caps;
    for (const sf::Keyboard::Scancode code : scancodes) {
        // What it cannot describe, such as a dead key on X11, it calls "Unknown" or "Unknown Scancode".
        if (const sf::String cap = sf::Keyboard::getDescription(code); cap.find("Unknown") != 0) {
            caps[placeNameOf(code)] = cap;
        }
    }
    return caps;
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): the same.
std::string_view WindowEvents::placeOf(std::string_view symbol) const {
    const auto index = std::ranges::find(keySymbols, symbol) - keySymbols.begin();
    if (index == std::ssize(keySymbols)) {
        return "";
    }
    return placeNameOf(sf::Keyboard::delocalize(static_cast<sf::Keyboard::Key>(index)));
}

} // namespace mazerace::client
