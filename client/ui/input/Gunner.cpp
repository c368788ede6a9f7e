#include "client/ui/input/Gunner.hpp"

#include "common/modes/expedition/Inventory.hpp"
#include "common/modes/spelunk/Components.hpp"

#include <utility>

namespace mazerace::client {
namespace {

constexpr float mouseForgottenSeconds = 4; ///< After that, the fire key means that the keyboard is on its own.
constexpr float wheelRestSeconds = 0.15F;  ///< One flick of a wheel is many notches.

/// A gamepad has one button for dropping: the weapon in hand, or else what is in the last slot that has anything.
std::uint8_t slotToDrop(const Fighter& fighter) {
    std::size_t chosen = 0;
    for (std::size_t index = 0; index < Kit::slotCount; ++index) {
        const Slot& slot = fighter.kit.slots.at(index);
        if (slot.count > 0) {
            chosen = index;
            if (expedition::weaponOf(slot.item) == fighter.gun.weapon) {
                break;
            }
        }
    }
    return static_cast<std::uint8_t>(chosen);
}

Order orderOfPad(Command::Kind kind, const Fighter& fighter) {
    switch (kind) {
    case Command::Kind::Previous:
        return {verb::nextWeapon};
    case Command::Kind::Confirm:
        return {verb::heal};
    case Command::Kind::Backspace:
        return {verb::makeAmmo};
    case Command::Kind::LeftTrigger:
        return {verb::upgrade};
    case Command::Kind::Select:
        return {verb::drop, slotToDrop(fighter)};
    default:
        return {};
    }
}

Order orderOfKey(const Command& command, const Bindings& bindings) {
    constexpr std::array<std::pair<const char*, Order::Verb>, 4> verbs{
        {{"weapon", verb::nextWeapon}, {"heal", verb::heal}, {"ammo", verb::makeAmmo}, {"upgrade", verb::upgrade}}};
    for (const auto& [action, verb] : verbs) {
        if (isBound(bindings, action, command.key)) {
            return {verb};
        }
    }
    const int slot = command.key.size() == 1 ? command.key.front() - '1' : -1;
    if (slot < 0 || std::cmp_greater_equal(slot, Kit::slotCount) || isTaken(bindings, command.key)) {
        return {};
    }
    return {command.shifted ? verb::drop : verb::use, static_cast<std::uint8_t>(slot)};
}

bool asksToRespawn(const Command& command, const Bindings& bindings) {
    return command.kind == Command::Kind::Select || (!command.repeated && isBound(bindings, "respawn", command.key));
}

float angleOf(Float2 way) {
    return std::atan2(way.y, way.x);
}

/// The angle of the target that is nearest to an aim, if any is near enough.
std::optional<float> lockOn(const Stance& stance, float aim) {
    float leastTurn = fullTurn / 12; // Keys give only eight directions, and this leaves no gap between them.
    std::optional<float> found;
    for (const Float2 target : stance.helm->targets) {
        const float angle = angleOf(target - stance.feet);
        if (const float turn = std::abs(std::remainder(angle - aim, fullTurn)); turn < leastTurn) {
            leastTurn = turn;
            found = angle;
        }
    }
    return found;
}

} // namespace

void Gunner::watch(const GunReading& reading, std::span<const Command> commands, float elapsed) {
    const bool keyPulled = reading.keyTrigger && !m_reading.keyTrigger;
    m_reading = reading;
    m_sinceMouse += elapsed;
    m_sinceWheel += elapsed;
    const auto used = [&](Device device) { return std::ranges::count(commands, device, &Command::device) > 0; };
    if (used(Device::Mouse) || reading.mouseTrigger) {
        m_byMouse = true;
        m_sinceMouse = 0;
    } else if (used(Device::Gamepad) || !reading.stick.neutral() ||
               (keyPulled && m_sinceMouse > mouseForgottenSeconds)) {
        m_byMouse = false;
    }
}

void Gunner::takeAim(const Stance& stance, Input steering, bool firing) {
    const Input tilt = m_reading.stick.neutral() ? steering : m_reading.stick;
    const Float2 way = m_byMouse ? m_reading.pointer - stance.feet : Float2(tilt.x, tilt.y);
    const bool wasLocked = std::exchange(m_locked, false);
    if (!stance.helm || m_byMouse || !m_reading.stick.neutral()) {
        m_aim = way != Float2() ? angleOf(way) : m_aim;
        return;
    }
    const float ahead = way != Float2() ? angleOf(way) : stance.helm->heading;
    const std::optional<float> lock = firing ? lockOn(stance, wasLocked ? m_aim : ahead) : std::nullopt;
    m_locked = lock.has_value();
    m_aim = lock.value_or(ahead);
}

HandsWanted Gunner::handle(const Stance& stance, Input steering, std::span<const Command> commands,
                           const Bindings& bindings) {
    m_mayFire = m_mayFire || !triggered();
    takeAim(stance, steering, triggered() && m_mayFire);
    HandsWanted wanted{triggered() && m_mayFire, rounded(m_aim / fullTurn * angleSteps) & (angleSteps - 1)};

    for (const Command& command : commands) {
        Order order;
        if (stance.helm) {
            order.verb = asksToRespawn(command, bindings) ? verb::respawn : Order::Verb{};
        } else if (command.device == Device::Gamepad) {
            order = orderOfPad(command.kind, stance.fighter);
        } else if (command.device == Device::Keyboard) {
            order = command.repeated ? Order{} : orderOfKey(command, bindings);
        } else if (command.kind == Command::Kind::ScrollUp || command.kind == Command::Kind::ScrollDown) {
            order.verb = std::exchange(m_sinceWheel, 0.0F) > wheelRestSeconds ? verb::nextWeapon : Order::Verb{};
        }
        if (order.verb != Order::Verb{}) {
            wanted.orders.push_back(order);
        }
    }
    return wanted;
}

} // namespace mazerace::client
