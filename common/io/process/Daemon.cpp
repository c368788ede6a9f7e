#include "common/io/process/Daemon.hpp"

#include <csignal>
#include <cstdlib>
#include <thread>

namespace mazerace::io {

void exitOnSignals() {
    for (const int number : {SIGINT, SIGTERM}) {
        static_cast<void>(std::signal(number, [](int) { std::_Exit(0); }));
    }
}

void exitWithin(Duration time, int status) {
    std::thread([=] {
        std::this_thread::sleep_for(time);
        std::_Exit(status);
    }).detach();
}

} // namespace mazerace::io
