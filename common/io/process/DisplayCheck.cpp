#include "common/io/process/DisplayCheck.hpp"

#include <X11/Xlib.h>

namespace mazerace::io {

bool displayOpens() {
    // The connection stays open: a bare X server resets when its last client leaves, and might refuse the next.
    return XOpenDisplay(nullptr) != nullptr;
}

} // namespace mazerace::io
