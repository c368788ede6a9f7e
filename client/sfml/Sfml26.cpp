// SFML 2.6 knows the keys' places as scancodes.
#include "client/sfml/Sfml2Events.hpp"
#include "client/sfml/WindowEvents.hpp"

#include <SFML/Window/Keyboard.hpp>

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

static_assert(keySymbols.size() == sf::Keyboard::KeyCount && keySymbols[sf::Keyboard::Left] == "left");

WindowEvent keyEvent(WindowEvent::Kind kind, const sf::Event::KeyEvent& key) {
    const auto index = static_cast<std::size_t>(key.code);
    return {.kind = kind,
            .place = counterpart(scancodes, keyPlaces, key.scancode),
            .symbol = index < keySymbols.size() ? keySymbols.at(index) : "",
            .control = key.control,
            .alt = key.alt,
            .shift = key.shift};
}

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

struct WindowEvents::Source {
    sf::Window* window;
};

WindowEvents::WindowEvents(sf::Window& window) : m_source(std::make_unique<Source>(Source{&window})) {}

WindowEvents::~WindowEvents() = default;

std::vector<WindowEvent> WindowEvents::take() {
    std::vector<WindowEvent> events;
    for (sf::Event event{}; m_source->window->pollEvent(event);) {
        if (const std::optional<WindowEvent> known = translated(event)) {
            events.push_back(*known);
        }
    }
    return events;
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): with SFML 2.5 it needs the source.
std::map<std::string_view, sf::String> WindowEvents::keyCaps() const {
    std::map<std::string_view, sf::String> caps;
    for (const sf::Keyboard::Scancode code : scancodes) {
        // What it cannot describe, such as a dead key on X11, it calls "Unknown" or "Unknown Scancode".
        if (const sf::String cap = sf::Keyboard::getDescription(code); cap.find("Unknown") != 0) {
            caps[counterpart(scancodes, keyPlaces, code)] = cap;
        }
    }
    return caps;
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): the same.
std::string_view WindowEvents::placeOf(std::string_view symbol) const {
    const auto index = std::ranges::find(keySymbols, symbol) - keySymbols.begin();
    if (index == sf::Keyboard::KeyCount) {
        return "";
    }
    return counterpart(scancodes, keyPlaces, sf::Keyboard::delocalize(static_cast<sf::Keyboard::Key>(index)));
}

} // namespace mazerace::client
