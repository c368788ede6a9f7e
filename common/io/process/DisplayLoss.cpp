#include "common/io/process/DisplayLoss.hpp"

#include <X11/Xlib.h>

#include <cstdlib>

namespace mazerace::io {

void onDisplayLost(std::function<int()> lastAct) {
    static std::function<int()> act;
    act = std::move(lastAct);
    const XIOErrorHandler handler = [](Display* /*display*/) -> int { std::_Exit(act()); };
    XSetIOErrorHandler(act ? handler : nullptr);
}

} // namespace mazerace::io
