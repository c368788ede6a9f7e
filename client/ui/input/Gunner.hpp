// Turns the devices into an armed player's aim, trigger and orders. The aim follows whichever device aimed last.
// A ship that no device aims fires ahead, and while the trigger is held it keeps to an enemy that it finds there.
#pragma once

#include "client/ui/input/Command.hpp"
#include "client/ui/input/HandsLatch.hpp"
#include "client/ui/input/Keyboard.hpp"
#include "common/features/combat/Fighter.hpp"

#include <span>

namespace mazerace::client {

/// A press that came and went within the frame counts as held.
struct GunReading {
    bool mouseTrigger = false;
    bool keyTrigger = false;
    bool padTrigger = false;
    Float2 pointer; ///< In the window's pixels.
    Input stick;    ///< The right one.
};

struct Helm {
    float heading = 0;           ///< Radians, clockwise from the right.
    std::vector<Float2> targets; ///< The enemies that can be seen, in the window's pixels.
};

/// The player as last drawn.
struct Stance {
    Float2 feet; ///< In the window's pixels.
    Fighter fighter;
    bool free = true;         ///< Not waiting for the start, nor fallen.
    std::optional<Helm> helm; ///< For a ship, which has no inventory.
};

class Gunner {
public:
    /// Call it in every frame, with the frame's commands.
    void watch(const GunReading& reading, std::span<const Command> commands, float elapsed);

    /// Then this, if the player has a weapon and no menu has the input.
    HandsWanted handle(const Stance& stance, Input steering, std::span<const Command> commands,
                       const Bindings& bindings);

    /// Otherwise this. A trigger that is held now, as on the button that closes a menu, must be pulled afresh.
    void rest() { m_mayFire = !triggered(); }

    /// Radians, clockwise from the right.
    float aim() const { return m_aim; }

    /// Empty unless the mouse is aiming.
    std::optional<Float2> pointer() const { return m_byMouse ? std::optional(m_reading.pointer) : std::nullopt; }

private:
    bool triggered() const { return m_reading.mouseTrigger || m_reading.keyTrigger || m_reading.padTrigger; }

    void takeAim(const Stance& stance, Input steering, bool firing);

    GunReading m_reading;
    bool m_byMouse = false;
    bool m_mayFire = true;
    float m_aim = 0;
    bool m_locked = false;
    float m_sinceMouse = 0;
    float m_sinceWheel = 60;
};

} // namespace mazerace::client
