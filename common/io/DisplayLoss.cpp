#include "common/io/DisplayLoss.hpp"

#include <dlfcn.h>

#include <cstdlib>

namespace mazerace::io {

void onDisplayLost(std::function<int()> lastAct) {
    using Handler = int (*)(void*);
    static std::function<int()> act;
    act = std::move(lastAct);
    // By name, since the server shares this library and links no X.
    if (const auto setHandler = reinterpret_cast<Handler (*)(Handler)>(::dlsym(RTLD_DEFAULT, "XSetIOErrorHandler"))) {
        const Handler handler = [](void* /*display*/) -> int { std::_Exit(act()); };
        setHandler(act ? handler : nullptr);
    }
}

} // namespace mazerace::io
