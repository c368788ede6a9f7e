// Where the player is in the interface.
#pragma once

#include "client/ui/Screen.hpp"

#include <string>

namespace mazerace::client {

struct UiStatus {
    Screen screen = Screen::None;
    std::string focus;    ///< The label of the focused widget, if there is one.
    bool typing = false;  ///< Keys go to a text field.
    std::string typed;    ///< What that field holds, unless it is a password.
    std::string camera;   ///< While watching, like the next.
    std::string followed; ///< The name of the racer who is chosen.
};

} // namespace mazerace::client
