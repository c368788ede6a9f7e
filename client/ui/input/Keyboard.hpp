// Which keys are held, and what the player has bound them to. Keys go by their names, as in the settings file.
#pragma once

#include "client/profile/Settings.hpp"
#include "client/ui/input/Command.hpp"
#include "common/base/Text.hpp"
#include "common/sim/Input.hpp"

#include <set>
#include <string>

namespace mazerace::client {

/// From an action's name to the names of its keys.
using Bindings = decltype(Settings::keys);

/// Every action, with only such keys as are `known`. An action that is left with none gets its default keys. One of a
/// fight's gets another if those are taken, as in a file from before there were fights.
Bindings usableBindings(const Bindings& stored, bool (*known)(std::string_view key));

/// A key does one thing. If another action has it, the two swap, so that neither is left without a key.
/// False, with nothing changed, if there is nothing to give in exchange for an action's only key.
bool rebind(Bindings& bindings, const std::string& action, std::size_t slot, const std::string& key);

bool isBound(const Bindings& bindings, const std::string& action, const std::string& key);
bool isTaken(const Bindings& bindings, const std::string& key);

/// How controls are named on the screen, for the device in use. With no bindings, as for the audience, none is.
struct KeyLabels {
    const Bindings* bindings = nullptr;
    Device device = Device::Keyboard;

    std::string either(const std::string& key, const char* button) const {
        const std::string label = device == Device::Gamepad ? button : key;
        return bindings == nullptr ? "" : label;
    }
    std::string of(const char* action, const char* button = "") const {
        return bindings == nullptr ? "" : either(capitalised(bindings->at(action).at(0)), button);
    }
    std::string steering(const char* stick) const {
        return either(of("up") + " " + of("left") + " " + of("down") + " " + of("right"), stick);
    }
    friend bool operator==(const KeyLabels&, const KeyLabels&) = default;
};

class Keyboard {
public:
    /// False if the key was held already, and is only repeating.
    bool press(const std::string& key);
    void release(const std::string& key) { m_held.erase(key); }

    /// For when the releases will go to another window.
    void releaseAll();

    /// Call it once a frame. A key that was pressed and released within the frame counts for that frame.
    Input takeSteering(const Bindings& bindings);

    /// The same, with the keys left as they are.
    Input steering(const Bindings& bindings, bool withArrows) const;

    /// Whether one of the action's keys is held, or was pressed since takeSteering().
    bool asks(const Bindings& bindings, const std::string& action) const;

private:
    std::set<std::string> m_held;
    std::set<std::string> m_tapped;
};

} // namespace mazerace::client
