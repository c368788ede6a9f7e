// Turns readings of any number of gamepads into steering and menu commands. Pads may come and go at any moment.
#pragma once

#include "client/ui/input/Command.hpp"
#include "common/sim/Input.hpp"

#include <bitset>
#include <map>
#include <vector>

namespace mazerace::client {

struct PadReading {
    static constexpr std::size_t buttonCount = 12;

    Float2 stick; ///< From -1 to 1, rightwards and downwards, like the next.
    Float2 cross;
    std::bitset<buttonCount> buttons;
    Float2 rightStick;
    bool leftTrigger = false;
    bool rightTrigger = false;
};

/// The dead zone is a circle, so that it bends no direction, and speed rises from nothing at its edge.
Input tiltOf(Float2 stick);

class Gamepads {
public:
    /// `readings` has every pad that is plugged in, by its number. Leave them all out while the window has no focus.
    std::vector<Command> update(const std::map<unsigned, PadReading>& readings, float elapsed);

    Input steering() const { return m_steering; }

    /// Without the d-pad.
    Input stick() const { return m_stick; }

    Input rightStick() const { return m_rightStick; }

    /// The right trigger, or the shoulder above it.
    bool firing() const { return m_firing; }

private:
    struct Pad {
        /// Some devices pose as pads, with an axis stuck at one end. A stick counts once it has been seen at rest.
        bool seenAtRest = false;
        std::bitset<PadReading::buttonCount> buttons;
        bool handsSeenAtRest = false; ///< The same for the right stick and trigger.
        bool leftTrigger = true;
    };

    void readHands(Pad& pad, const PadReading& reading, std::vector<Command>& commands);
    std::optional<Command::Kind> stepInMenus(float elapsed);

    std::map<unsigned, Pad> m_pads;
    Input m_steering;
    Input m_stick;
    Input m_rightStick;
    bool m_firing = false;
    std::optional<Command::Kind> m_heldDirection;
    float m_untilRepeat = 0;
};

} // namespace mazerace::client
