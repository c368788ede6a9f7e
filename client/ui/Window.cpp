#include "client/ui/Window.hpp"

#include "client/sfml/Graphics.hpp"
#include "client/ui/FramePacer.hpp"
#include "client/ui/Utf8.hpp"
#include "common/base/Text.hpp"

#include <SFML/Window/Clipboard.hpp>
#include <SFML/Window/Context.hpp>

#include <cwctype>
#include <utility>

namespace mazerace::client {
namespace {

using Kind = Command::Kind;

/// Letters, digits and signs are bound by their places. The rest are what the layout makes them, such as a Caps Lock
/// that has become Ctrl.
std::string boundNameOf(const WindowEvent& key) {
    return std::string(key.place.empty() ? key.symbol : key.place);
}

/// Windows reports AltGr, which types letters, as Ctrl and Alt.
bool isShortcut(const WindowEvent& key) {
    return key.control && !key.alt;
}

/// Ctrl+A is where the layout has its A, or with no Latin letters where a US keyboard has.
bool isShortcut(const WindowEvent& key, std::string_view letter) {
    return isShortcut(key) && (key.symbol.empty() ? key.place : key.symbol) == letter;
}

Kind meaningOf(const WindowEvent& key) {
    static const std::map<std::string_view, Kind> plain{{"up", Kind::Up},
                                                        {"down", Kind::Down},
                                                        {"left", Kind::Left},
                                                        {"right", Kind::Right},
                                                        {"tab", Kind::Next},
                                                        {"enter", Kind::Confirm},
                                                        {"space", Kind::Confirm},
                                                        {"escape", Kind::Back},
                                                        {"backspace", Kind::Backspace},
                                                        {"delete", Kind::Delete},
                                                        {"home", Kind::Home},
                                                        {"end", Kind::End},
                                                        {"pageup", Kind::ScrollUp},
                                                        {"pagedown", Kind::ScrollDown},
                                                        {"f11", Kind::Fullscreen},
                                                        {"f3", Kind::NetworkPanel}};
    if (isShortcut(key, "a")) {
        return Kind::SelectAll;
    }
    if (isShortcut(key, "c")) {
        return Kind::Copy;
    }
    if (key.shift && key.symbol == "tab") {
        return Kind::Previous;
    }
    const auto found = plain.find(key.symbol);
    return found != plain.end() ? found->second : Kind::Other;
}

bool repeatsWhenHeld(Kind kind) {
    return kind != Kind::Confirm && kind != Kind::Back && kind != Kind::Fullscreen && kind != Kind::NetworkPanel;
}

std::string_view rendererName() {
    constexpr unsigned glRenderer = 0x1F01;
    const auto describe = reinterpret_cast<const char* (*)(unsigned)>(sf::Context::getFunction("glGetString"));
    const char* renderer = describe != nullptr ? describe(glRenderer) : nullptr;
    return renderer != nullptr ? renderer : "";
}

} // namespace

std::string clipboardText() {
    constexpr std::size_t longestPaste = 4096; // An invite may come in a long message.
    return encoded(sf::Clipboard::getString().substring(0, longestPaste));
}

void copyToClipboard(const std::string& text) {
    sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
}

Window::Window(sf::Vector2u size, bool fullscreen, const Image& icon)
    : m_icon(sfmlImage(icon)), m_windowedSize(size), m_fullscreen(fullscreen) {
    create();
    m_canSync = isOpen() && !isSoftwareRenderer(rendererName());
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
    m_events.reset();
    if (m_fullscreen) {
        sfml::openFullscreen(m_window, "Mazerace");
    } else {
        sfml::openWindowed(m_window, "Mazerace", m_windowedSize);
    }
    if (isOpen()) {
        m_events.emplace(m_window);
    }
    sfml::setIcon(m_window, m_icon);
    m_window.setVerticalSyncEnabled(m_sync);
    m_pointerShown = true;
    m_focused = true;
    letGo();
}

void Window::letGo() {
    m_keyboard.releaseAll();
    m_buttons.reset();
}

// SFML has no event for a change of layout.
void Window::readLayout(float elapsed) {
    constexpr float intervalSeconds = 0.5F;
    m_untilLayout -= elapsed;
    if (m_untilLayout > 0) {
        return;
    }
    m_untilLayout = intervalSeconds;
    m_legend.caps.clear();
    for (auto [place, cap] : m_events->keyCaps()) {
        cap[0] = std::towupper(static_cast<std::wint_t>(cap[0]));
        m_legend.caps[place] = encoded(cap);
    }
}

WindowInput Window::poll(const Settings& settings, const MouseLayout& mouse, float elapsed) {
    if (!m_events) {
        return {.closed = true};
    }
    const Bindings& bindings = settings.keys;
    WindowInput input{.elapsed = elapsed};
    m_mouse = mouse;
    m_afterKey = false;
    m_afterShortcut = false;
    for (const WindowEvent& event : m_events->take()) {
        handle(event, input);
    }
    readLayout(elapsed);
    const Float2 size = real(m_window.getSize());
    m_window.setView(sf::View(sfmlRect({}, size))); // It may have been resized.

    std::map<int, PadReading> pads = m_padReader.read();
    if (!m_focused) {
        pads.clear();
    }
    for (Command& command : m_gamepads.update(pads, elapsed)) {
        input.commands.push_back(std::move(command));
    }
    m_legend.pad = m_gamepads.make();
    input.mouseHeld = held(sf::Mouse::Button::Left);
    input.mouseTrigger = input.mouseHeld || std::ranges::count(input.commands, Kind::Click, &Command::kind) > 0;
    input.keyTrigger = m_keyboard.asks(bindings, "fire");
    input.padTrigger = m_gamepads.asks(settings.buttons, "fire");
    input.pointer = m_pointer;
    input.rightStick = m_gamepads.rightStick();
    const Input stick = m_gamepads.stick();
    input.panning = stick.neutral() ? Panning{m_keyboard.steering(bindings, true), m_keyboard.steering(bindings, false)}
                                    : Panning{stick, stick};

    const Float2 way = m_pointer - mouse.racer.value_or(size / 2.0F);
    const Input towardsPointer = held(mouse.run) ? tiltOf(way / (size.y / 7)) : Input{};
    for (const Input steering : {m_keyboard.takeSteering(bindings), m_gamepads.steering(), towardsPointer}) {
        input.steering = input.steering.neutral() ? steering : input.steering;
    }
    return input;
}

void Window::handle(const WindowEvent& event, WindowInput& input) {
    using Event = WindowEvent::Kind;
    const std::size_t before = input.commands.size();
    switch (event.kind) {
    case Event::KeyDown:
        handleKey(event, input.commands);
        break;
    case Event::KeyUp:
        m_keyboard.release(boundNameOf(event));
        break;
    case Event::Text:
        handleText(event.character, input.commands);
        break;
    case Event::Point:
        m_pointer = real(event.pointer);
        input.commands.push_back({.kind = Kind::Point, .device = Device::Mouse, .pointer = m_pointer});
        break;
    case Event::ButtonDown:
        handleButton(event, input.commands);
        break;
    case Event::ButtonUp:
        m_buttons.reset(static_cast<std::size_t>(event.button));
        break;
    case Event::Wheel:
        input.commands.push_back({.kind = event.wheel > 0 ? Kind::ScrollUp : Kind::ScrollDown,
                                  .device = Device::Mouse,
                                  .pointer = m_pointer});
        break;
    case Event::FocusGained:
        m_focused = true;
        break;
    case Event::FocusLost:
        m_focused = false;
        letGo();
        break;
    case Event::Closed:
        input.closed = true;
        break;
    }
    m_afterKey = event.kind == Event::KeyDown && input.commands.size() > before;
    m_afterShortcut = event.kind == Event::KeyDown && isShortcut(event);
}

void Window::handleKey(const WindowEvent& key, std::vector<Command>& commands) {
    Command command{.kind = meaningOf(key), .key = boundNameOf(key), .shifted = key.shift};
    if (isShortcut(key, "v") || (key.shift && key.symbol == "insert")) {
        command.text = clipboardText();
        command.pasted = true;
    }
    command.repeated = !m_keyboard.press(command.key);
    if (!command.repeated || repeatsWhenHeld(command.kind)) {
        commands.push_back(std::move(command));
    }
}

// A key and its text are one command, so that the key that opens the chat does not also type itself there.
void Window::handleText(char32_t character, std::vector<Command>& commands) const {
    constexpr char32_t deleteCharacter = 0x7f;
    if (character < ' ' || character == deleteCharacter || m_afterShortcut) { // On X11, Ctrl+Ф types a ф.
        return;
    }
    if (!m_afterKey) {
        commands.emplace_back();
    }
    commands.back().text += utf8Of(character);
}

void Window::handleButton(const WindowEvent& button, std::vector<Command>& commands) {
    m_pointer = real(button.pointer);
    m_buttons.set(static_cast<std::size_t>(button.button), button.button != m_mouse.back);
    if (const bool left = button.button == sf::Mouse::Button::Left; left || button.button == m_mouse.back) {
        commands.push_back({.kind = left ? Kind::Click : Kind::Back, .device = Device::Mouse, .pointer = m_pointer});
    }
}

} // namespace mazerace::client
