// Turns readings of any number of gamepads into steering and menu commands. Pads may come and go at any moment.
#pragma once

#include "client/profile/Settings.hpp"
#include "client/ui/input/Command.hpp"
#include "client/ui/input/PadReading.hpp"
#include "common/sim/Input.hpp"

#include <map>
#include <vector>

namespace mazerace::client {

/// The dead zone is a circle, so that it bends no direction, and speed rises from nothing at its edge.
Input tiltOf(Float2 stick);

class Gamepads {
public:
    /// `readings` has every pad that is plugged in, by its number. Leave them all out while the window has no focus.
    std::vector<Command> update(const std::map<int, PadReading>& readings, float elapsed);

    Input steering() const { return m_steering; }

    /// Without the d-pad.
    Input stick() const { return m_stick; }

    Input rightStick() const { return m_rightStick; }

    /// Whether one of the action's buttons is held.
    bool asks(const Bindings& buttons, const std::string& action) const;

    /// Of the pad that was used or plugged in last.
    PadMake make() const { return m_make; }

private:
    struct Pad {
        PadButtons down;
        PadButtons held; ///< Without those that have been down since the pad appeared, which were not pressed for us.
        /// Some devices pose as pads, with an axis stuck at one end. A stick counts once it has been seen at rest.
        bool leftSeenAtRest = false;
        bool rightSeenAtRest = false;
    };

    void readButtons(Pad& pad, const PadReading& reading, std::vector<Command>& commands);
    void readSticks(Pad& pad, const PadReading& reading);
    std::optional<Command::Kind> stepInMenus(float elapsed);

    std::map<int, Pad> m_pads;
    Input m_steering;
    Input m_stick;
    Input m_rightStick;
    PadMake m_make = PadMake::Other;
    std::optional<Command::Kind> m_heldDirection;
    float m_untilRepeat = 0;
};

} // namespace mazerace::client
