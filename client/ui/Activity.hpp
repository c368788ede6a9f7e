// Where the player is in the interface.
#pragma once

#include <string>

namespace mazerace::client {

struct Activity {
    std::string screen;
    std::string focus;   ///< The label of the focused widget, if there is one.
    bool typing = false; ///< Keys go to a text field.
};

} // namespace mazerace::client
