// Which keys are held, and which way they steer. Keys go by their names, as in the settings file.
#pragma once

#include "client/profile/Settings.hpp"
#include "common/sim/Input.hpp"

#include <set>
#include <string>

namespace mazerace::client {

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
