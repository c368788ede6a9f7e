#include "common/io/process/Terminal.hpp"

#include "common/io/process/Daemon.hpp"
#include "common/io/win32/Handles.hpp"

#include <atomic>
#include <csignal>

namespace mazerace::io {
namespace {

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a signal handler can reach nothing else.
std::atomic<bool> interruptNoted = false;

void noteInterrupt(int number) {
    static_cast<void>(std::signal(number, noteInterrupt)); // Here a handler is used up by its signal.
    interruptNoted = true;
}

} // namespace

bool errorsGoToTerminal() {
    HANDLE errors = ::GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode = 0;
    return ::GetConsoleMode(errors, &mode) != 0 &&
           ::SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool outputGoesToTerminal() {
    DWORD mode = 0;
    return ::GetConsoleMode(::GetStdHandle(STD_OUTPUT_HANDLE), &mode) != 0;
}

void noteInterrupts() {
    for (const int number : stopSignals()) {
        static_cast<void>(std::signal(number, noteInterrupt));
    }
}

bool interrupted() {
    return interruptNoted;
}

} // namespace mazerace::io
