// What keys and buttons are called on the screen: what the player's own keyboard and gamepad have printed on them.
#pragma once

#include "client/profile/Settings.hpp"
#include "client/ui/input/Command.hpp"
#include "client/ui/input/PadReading.hpp"

#include <map>
#include <string>
#include <string_view>

namespace mazerace::client {

/// From a name in the settings file to a label.
struct Legend {
    std::map<std::string_view, std::string> caps; ///< What the layout has in each place. Empty for a US keyboard's.
    PadMake pad = PadMake::Other;

    std::string key(std::string_view name) const;
    std::string button(std::string_view name) const;
};

inline const Legend plainLegend;

/// The labels of the player's actions, for the device in use. With no settings, as for the audience, they are empty.
struct KeyLabels {
    const Settings* settings = nullptr;
    Device device = Device::Keyboard;
    const Legend* legend = &plainLegend;

    std::string either(const std::string& key, const std::string& button) const;

    /// The action's first key or button.
    std::string of(const char* action) const;
    /// Such as "RT or RB".
    std::string allOf(const char* action) const;
    /// Such as "W A S D", or with a gamepad the `stick`.
    std::string steering(const char* stick, const char* gap = " ") const;

    friend bool operator==(const KeyLabels&, const KeyLabels&) = default;
};

} // namespace mazerace::client
