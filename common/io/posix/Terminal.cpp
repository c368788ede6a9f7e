#include "common/io/process/Terminal.hpp"

#include "common/io/process/Daemon.hpp"
#include "common/io/process/System.hpp"

#include <unistd.h>

#include <csignal>

namespace mazerace::io {
namespace {

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a signal handler can reach nothing else.
volatile std::sig_atomic_t interruptNoted = 0;

} // namespace

bool errorsGoToTerminal() {
    return ::isatty(STDERR_FILENO) == 1 && environment("TERM") != "dumb";
}

bool outputGoesToTerminal() {
    return ::isatty(STDOUT_FILENO) == 1;
}

void noteInterrupts() {
    for (const int number : stopSignals()) {
        struct sigaction action{};
        action.sa_handler = [](int) { interruptNoted = 1; };
        action.sa_flags = 0; // No restart: a write to a full pipe must give up.
        ::sigaction(number, &action, nullptr);
    }
}

bool interrupted() {
    return interruptNoted != 0;
}

} // namespace mazerace::io
