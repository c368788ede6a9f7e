#include "client/ui/Window.hpp"

#include "client/ui/Utf8.hpp"
#include "client/ui/input/KeyNames.hpp"

#include <SFML/Window/Clipboard.hpp>
#include <SFML/Window/Context.hpp>
#include <SFML/Window/Joystick.hpp>

#include <utility>

namespace mazerace::client {
namespace {

using Key = sf::Keyboard;
using Kind = Command::Kind;

Kind meaningOf(const sf::Event::KeyEvent& key) {
    static const std::map<Key::Key, Kind> plain{{Key::Up, Kind::Up},
                                                {Key::Down, Kind::Down},
                                                {Key::Left, Kind::Left},
                                                {Key::Right, Kind::Right},
                                                {Key::Tab, Kind::Next},
                                                {Key::Enter, Kind::Confirm},
                                                {Key::Space, Kind::Confirm},
                                                {Key::Escape, Kind::Back},
                                                {Key::Backspace, Kind::Backspace},
                                                {Key::Delete, Kind::Delete},
                                                {Key::Home, Kind::Home},
                                                {Key::End, Kind::End},
                                                {Key::PageUp, Kind::ScrollUp},
                                                {Key::PageDown, Kind::ScrollDown},
                                                {Key::F11, Kind::Fullscreen},
                                                {Key::F3, Kind::NetworkPanel}};
    if (key.control && (key.code == Key::A || key.code == Key::C)) {
        return key.code == Key::A ? Kind::SelectAll : Kind::Copy;
    }
    if (key.shift && key.code == Key::Tab) {
        return Kind::Previous;
    }
    const auto found = plain.find(key.code);
    return found != plain.end() ? found->second : Kind::Other;
}

bool repeatsWhenHeld(Kind kind) {
    return kind != Kind::Confirm && kind != Kind::Back && kind != Kind::Fullscreen && kind != Kind::NetworkPanel;
}

std::map<unsigned, PadReading> readPads() {
    using Pad = sf::Joystick;
    std::map<unsigned, PadReading> readings;
    for (unsigned number = 0; number < Pad::Count; ++number) {
        if (!Pad::isConnected(number)) {
            continue;
        }
        const auto axis = [&](Pad::Axis which) { return Pad::getAxisPosition(number, which) / 100; };
        PadReading& reading = readings[number];
        reading = {{axis(Pad::X), axis(Pad::Y)}, {axis(Pad::PovX), axis(Pad::PovY)}};
        for (unsigned button = 0; button < PadReading::buttonCount; ++button) {
            reading.buttons[button] = Pad::isButtonPressed(number, button);
        }
        // Triggers rest at -1, or at 0 until they are first moved.
        reading.rightStick = {axis(Pad::U), axis(Pad::V)};
        reading.leftTrigger = axis(Pad::Z) > 0.1F;
        reading.rightTrigger = axis(Pad::R) > 0.1F;

        // A PlayStation pad's triggers are also buttons, where others have Select and Start.
        if (constexpr unsigned sony = 0x054c; Pad::getIdentification(number).vendorId == sony) {
            reading.buttons[6] = reading.buttons[8];
            reading.buttons[7] = false;
        }
    }
    return readings;
}

bool rendersInSoftware() {
    constexpr unsigned glRenderer = 0x1F01;
    const auto describe = reinterpret_cast<const char* (*)(unsigned)>(sf::Context::getFunction("glGetString"));
    const char* renderer = describe != nullptr ? describe(glRenderer) : nullptr;
    const std::string_view name = renderer != nullptr ? renderer : "";
    return name.starts_with("llvmpipe") || name.starts_with("softpipe") || name.starts_with("Software");
}

} // namespace

std::string clipboardText() {
    constexpr std::size_t longestPaste = 1000;
    return encoded(sf::Clipboard::getString().substring(0, longestPaste));
}

void copyToClipboard(const std::string& text) {
    sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
}

Window::Window(sf::Vector2u size, bool fullscreen, const sf::Image& icon)
    : m_icon(&icon), m_windowedSize(size), m_fullscreen(fullscreen) {
    create();
    m_canSync = isOpen() && !rendersInSoftware();
}

void Window::setFullscreen(bool fullscreen) {
    if (std::exchange(m_fullscreen, fullscreen) != fullscreen) {
        m_windowedSize = fullscreen ? m_window.getSize() : m_windowedSize;
        create();
    }
}

void Window::setSync(bool sync) {
    if (std::exchange(m_sync, sync) != sync) {
        m_window.setVerticalSyncEnabled(sync);
    }
}

void Window::showPointer(bool shown) {
    if (std::exchange(m_pointerShown, shown) != shown) {
        m_window.setMouseCursorVisible(shown);
    }
}

// Textures belong to SFML's shared context, so they outlive the window that this replaces.
void Window::create() {
    if (m_fullscreen) {
        m_window.create(sf::VideoMode::getDesktopMode(), "Mazerace", sf::Style::Fullscreen);
    } else {
        m_window.create({m_windowedSize.x, m_windowedSize.y}, "Mazerace");
    }
    m_window.setIcon(m_icon->getSize().x, m_icon->getSize().y, m_icon->getPixelsPtr());
    m_window.setVerticalSyncEnabled(m_sync);
    m_pointerShown = true;
    m_focused = true;
    letGo();
}

void Window::letGo() {
    m_keyboard.releaseAll();
    m_buttons.reset();
}

WindowInput Window::poll(const Bindings& bindings, const MouseLayout& mouse, float elapsed) {
    WindowInput input{.elapsed = elapsed};
    m_mouse = mouse;
    m_afterKey = false;
    for (sf::Event event{}; m_window.pollEvent(event);) {
        handle(event, input);
    }
    const Float2 size(m_window.getSize());
    m_window.setView(sf::View(sf::FloatRect({}, size))); // It may have been resized.

    for (Command& command : m_gamepads.update(m_focused ? readPads() : std::map<unsigned, PadReading>{}, elapsed)) {
        input.commands.push_back(std::move(command));
    }
    input.mouseHeld = m_buttons[sf::Mouse::Left];
    input.mouseTrigger = input.mouseHeld || std::ranges::count(input.commands, Kind::Click, &Command::kind) > 0;
    input.keyTrigger = m_keyboard.asks(bindings, "fire");
    input.padTrigger = m_gamepads.firing();
    input.pointer = m_pointer;
    input.rightStick = m_gamepads.rightStick();
    const Input stick = m_gamepads.stick();
    input.panning = stick.neutral() ? Panning{m_keyboard.steering(bindings, true), m_keyboard.steering(bindings, false)}
                                    : Panning{stick, stick};

    const Float2 way = m_pointer - mouse.racer.value_or(size / 2.0F);
    const Input towardsPointer = m_buttons[mouse.run] ? tiltOf(way / (size.y / 7)) : Input{};
    for (const Input steering : {m_keyboard.takeSteering(bindings), m_gamepads.steering(), towardsPointer}) {
        input.steering = input.steering.neutral() ? steering : input.steering;
    }
    return input;
}

void Window::handle(const sf::Event& event, WindowInput& input) {
    const std::size_t before = input.commands.size();
    switch (event.type) {
    case sf::Event::KeyPressed:
        handleKey(event.key, input.commands);
        break;
    case sf::Event::KeyReleased:
        m_keyboard.release(keyName(event.key.code));
        break;
    case sf::Event::TextEntered:
        handleText(event.text.unicode, input.commands);
        break;
    case sf::Event::MouseMoved:
        m_pointer = {real(event.mouseMove.x), real(event.mouseMove.y)};
        input.commands.push_back({.kind = Kind::Point, .device = Device::Mouse, .pointer = m_pointer});
        break;
    case sf::Event::MouseButtonPressed:
        handleButton(event.mouseButton, input.commands);
        break;
    case sf::Event::MouseButtonReleased:
        m_buttons.reset(event.mouseButton.button);
        break;
    case sf::Event::MouseWheelScrolled:
        input.commands.push_back({.kind = event.mouseWheelScroll.delta > 0 ? Kind::ScrollUp : Kind::ScrollDown,
                                  .device = Device::Mouse,
                                  .pointer = m_pointer});
        break;
    case sf::Event::LostFocus:
    case sf::Event::GainedFocus:
        m_focused = event.type == sf::Event::GainedFocus;
        if (!m_focused) {
            letGo();
        }
        break;
    case sf::Event::Closed:
        input.closed = true;
        break;
    default:
        break;
    }
    m_afterKey = event.type == sf::Event::KeyPressed && input.commands.size() > before;
}

void Window::handleKey(const sf::Event::KeyEvent& key, std::vector<Command>& commands) {
    Command command{.kind = meaningOf(key), .key = keyName(key.code), .shifted = key.shift};
    if ((key.control && key.code == Key::V) || (key.shift && key.code == Key::Insert)) {
        command.text = clipboardText();
    }
    command.repeated = !m_keyboard.press(command.key);
    if (!command.repeated || repeatsWhenHeld(command.kind)) {
        commands.push_back(std::move(command));
    }
}

// A key and its text are one command, so that the key that opens the chat does not also type itself there.
void Window::handleText(std::uint32_t character, std::vector<Command>& commands) const {
    constexpr std::uint32_t deleteCharacter = 0x7f;
    if (character < ' ' || character == deleteCharacter) {
        return;
    }
    if (!m_afterKey) {
        commands.emplace_back();
    }
    commands.back().text += encoded(sf::String(character));
}

void Window::handleButton(const sf::Event::MouseButtonEvent& button, std::vector<Command>& commands) {
    m_pointer = {real(button.x), real(button.y)};
    m_buttons.set(button.button, button.button != m_mouse.back);
    if (const bool left = button.button == sf::Mouse::Left; left || button.button == m_mouse.back) {
        commands.push_back({.kind = left ? Kind::Click : Kind::Back, .device = Device::Mouse, .pointer = m_pointer});
    }
}

} // namespace mazerace::client
