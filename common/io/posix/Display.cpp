#include "common/io/process/Display.hpp"

#ifndef __APPLE__
#include <X11/Xlib.h>
#endif

#include <cstdlib>

namespace mazerace::io {

#ifdef __APPLE__

bool displayOpens() {
    return true;
}

void onDisplayLost(std::function<int()> /*lastAct*/) {}

#else

bool displayOpens() {
    // The connection stays open: a bare X server resets when its last client leaves, and might refuse the next.
    return XOpenDisplay(nullptr) != nullptr;
}

void onDisplayLost(std::function<int()> lastAct) {
    static std::function<int()> act;
    act = std::move(lastAct);
    const XIOErrorHandler handler = [](Display* /*display*/) -> int { std::_Exit(act()); };
    XSetIOErrorHandler(act ? handler : nullptr);
}

#endif

float windowScale(int /*width*/, int /*height*/) {
    return 1;
}

void alertWithoutConsole(const std::string& /*message*/) {}

} // namespace mazerace::io
