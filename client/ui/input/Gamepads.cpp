#include "client/ui/input/Gamepads.hpp"

#include "client/ui/input/Bindings.hpp"

#include <utility>

namespace mazerace::client {
namespace {

using Kind = Command::Kind;

constexpr float deadZone = 0.22F;
constexpr float fullZone = 0.85F; ///< Worn sticks fall short of 1, and must still run at full speed.
constexpr float firstRepeatSeconds = 0.4F;
constexpr float repeatSeconds = 0.11F;

/// In menus, whatever the player has bound.
Kind meaningOfButton(std::string_view button) {
    static const std::map<std::string_view, Kind> meanings{{"a", Kind::Confirm},   {"b", Kind::Back},
                                                           {"x", Kind::Backspace}, {"lb", Kind::Previous},
                                                           {"rb", Kind::Next},     {"start", Kind::Back}};
    const auto found = meanings.find(button);
    return found != meanings.end() ? found->second : Kind::Other;
}

Input tiltOnceAtRest(Float2 stick, bool& seenAtRest) {
    const Input tilt = tiltOf(stick);
    seenAtRest = seenAtRest || tilt.neutral();
    return seenAtRest ? tilt : Input{};
}

/// It takes a firm push to begin and a light one to go on, so that a trembling thumb makes one step.
std::optional<Kind> directionOf(Input tilt, std::optional<Kind> held) {
    const std::array<std::pair<int, Kind>, 4> pushes{
        {{-tilt.y, Kind::Up}, {+tilt.y, Kind::Down}, {-tilt.x, Kind::Left}, {+tilt.x, Kind::Right}}};
    for (const auto& [push, kind] : pushes) {
        if (kind == held && push > Input::fullTilt / 4) {
            return held;
        }
    }
    const auto [push, kind] = std::ranges::max(pushes);
    return push > Input::fullTilt / 2 ? std::optional(kind) : std::nullopt;
}

} // namespace

Input tiltOf(Float2 stick) {
    const float reach = magnitude(stick);
    if (reach <= deadZone) {
        return {};
    }
    // A little over, so that rounding never costs a full push any speed.
    const Float2 tilt = stick / reach * saturate((reach - deadZone) / (fullZone - deadZone)) * (Input::fullTilt + 1.0F);
    return Input::clamped(rounded(tilt.x), rounded(tilt.y));
}

std::vector<Command> Gamepads::update(const std::map<int, PadReading>& readings, float elapsed) {
    std::erase_if(m_pads, [&](const auto& entry) { return !readings.contains(entry.first); });
    std::vector<Command> commands;
    m_steering = {};
    m_stick = {};
    m_rightStick = {};
    for (const auto& [number, reading] : readings) {
        const auto [entry, appeared] = m_pads.try_emplace(number, Pad{.down = reading.buttons});
        m_make = appeared ? reading.make : m_make;
        readButtons(entry->second, reading, commands);
        readSticks(entry->second, reading);
    }
    if (const std::optional<Kind> step = stepInMenus(elapsed)) {
        commands.push_back({.kind = *step, .device = Device::Gamepad, .fromStick = m_steering == m_stick});
    }
    return commands;
}

bool Gamepads::asks(const Bindings& buttons, const std::string& action) const {
    PadButtons bound;
    for (std::size_t index = 0; index < padButtons.size(); ++index) {
        bound[index] = isBound(buttons, action, padButtons.at(index));
    }
    return std::ranges::any_of(m_pads, [&](const auto& entry) { return (entry.second.held & bound).any(); });
}

void Gamepads::readButtons(Pad& pad, const PadReading& reading, std::vector<Command>& commands) {
    const PadButtons pressed = reading.buttons & ~std::exchange(pad.down, reading.buttons);
    pad.held = (pad.held | pressed) & reading.buttons;
    for (std::size_t index = 0; index < padButtons.size(); ++index) {
        if (const std::string_view name = padButtons.at(index); pressed[index]) {
            commands.push_back({.kind = meaningOfButton(name), .device = Device::Gamepad, .button = std::string(name)});
            m_make = reading.make;
        }
    }
}

void Gamepads::readSticks(Pad& pad, const PadReading& reading) {
    const Input left = tiltOnceAtRest(reading.stick, pad.leftSeenAtRest);
    const Input right = tiltOnceAtRest(reading.rightStick, pad.rightSeenAtRest);
    m_stick = m_stick.neutral() ? left : m_stick;
    m_rightStick = m_rightStick.neutral() ? right : m_rightStick;
    for (const Input tilt : {tiltOf(reading.cross), left}) {
        if (m_steering.neutral() && !tilt.neutral()) {
            m_steering = tilt;
            m_make = reading.make;
        }
    }
}

std::optional<Command::Kind> Gamepads::stepInMenus(float elapsed) {
    const std::optional<Kind> direction = directionOf(m_steering, m_heldDirection);
    const bool fresh = std::exchange(m_heldDirection, direction) != direction;
    m_untilRepeat -= elapsed;
    if (!fresh && m_untilRepeat > 0) {
        return std::nullopt;
    }
    m_untilRepeat = fresh ? firstRepeatSeconds : repeatSeconds;
    return direction;
}

} // namespace mazerace::client
