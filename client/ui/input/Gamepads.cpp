#include "client/ui/input/Gamepads.hpp"

#include <utility>

namespace mazerace::client {
namespace {

using Kind = Command::Kind;

constexpr float deadZone = 0.22F;
constexpr float fullZone = 0.85F; ///< Worn sticks fall short of 1, and must still run at full speed.
constexpr float firstRepeatSeconds = 0.4F;
constexpr float repeatSeconds = 0.11F;

// A, B, X, Y and the shoulders, Select, then Start where Xbox pads have it and where PlayStation pads do.
constexpr std::array<std::pair<std::size_t, Kind>, 9> buttonMeanings{{{0, Kind::Confirm},
                                                                      {1, Kind::Back},
                                                                      {2, Kind::Backspace},
                                                                      {3, Kind::Chat},
                                                                      {4, Kind::Previous},
                                                                      {5, Kind::Next},
                                                                      {6, Kind::Select},
                                                                      {7, Kind::Back},
                                                                      {9, Kind::Back}}};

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

std::vector<Command> Gamepads::update(const std::map<unsigned, PadReading>& readings, float elapsed) {
    std::erase_if(m_pads, [&](const auto& entry) { return !readings.contains(entry.first); });
    std::vector<Command> commands;
    m_steering = {};
    m_stick = {};
    m_rightStick = {};
    m_firing = false;
    for (const auto& [number, reading] : readings) {
        // Buttons that are down when a pad appears were not pressed for us.
        Pad& pad = m_pads.try_emplace(number, Pad{.buttons = reading.buttons}).first->second;
        const auto pressed = reading.buttons & ~std::exchange(pad.buttons, reading.buttons);
        for (const auto& [button, kind] : buttonMeanings) {
            if (pressed[button]) {
                commands.push_back({kind, Device::Gamepad});
            }
        }
        readHands(pad, reading, commands);
        const Input stick = tiltOf(reading.stick);
        pad.seenAtRest = pad.seenAtRest || stick.neutral();
        m_stick = m_stick.neutral() && pad.seenAtRest ? stick : m_stick;
        for (const Input tilt : {tiltOf(reading.cross), pad.seenAtRest ? stick : Input{}}) {
            m_steering = m_steering.neutral() ? tilt : m_steering;
        }
    }
    if (const std::optional<Kind> step = stepInMenus(elapsed)) {
        commands.push_back({.kind = *step, .device = Device::Gamepad, .fromStick = m_steering == m_stick});
    }
    return commands;
}

void Gamepads::readHands(Pad& pad, const PadReading& reading, std::vector<Command>& commands) {
    constexpr std::size_t rightShoulder = 5;
    const Input stick = tiltOf(reading.rightStick);
    pad.handsSeenAtRest = pad.handsSeenAtRest || (stick.neutral() && !reading.rightTrigger);
    m_rightStick = m_rightStick.neutral() && pad.handsSeenAtRest ? stick : m_rightStick;
    m_firing = m_firing || reading.buttons[rightShoulder] || (pad.handsSeenAtRest && reading.rightTrigger);
    if (!std::exchange(pad.leftTrigger, reading.leftTrigger) && reading.leftTrigger) {
        commands.push_back({Kind::LeftTrigger, Device::Gamepad});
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
