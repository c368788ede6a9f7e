#include "common/io/process/Daemon.hpp"

#include "common/io/win32/Handles.hpp"

#include <fcntl.h>
#include <io.h>
#include <timeapi.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <thread>

namespace mazerace::io {
namespace {

/// Windows ends the process as soon as it has been answered. So this never returns, and the program exits by itself.
[[noreturn]] void stopAndAwaitExit() {
    static std::once_flag asked;
    std::call_once(asked, [] { static_cast<void>(std::raise(SIGTERM)); });
    for (;;) {
        ::Sleep(INFINITE);
    }
}

/// The C library makes SIGINT of Ctrl-C.
BOOL WINAPI onConsoleEvent(DWORD event) {
    if (event != CTRL_C_EVENT && event != CTRL_LOGOFF_EVENT) { // The second is somebody else's, told to a service.
        stopAndAwaitExit();
    }
    return FALSE;
}

LRESULT CALLBACK onSessionMessage(HWND window, UINT message, WPARAM ending, LPARAM why) {
    if (message == WM_ENDSESSION && ending != 0) {
        stopAndAwaitExit();
    }
    return ::DefWindowProcW(window, message, ending, why);
}

/// Only a window is told of a logoff or a shutdown. This one is never shown.
void watchSession() {
    const WNDCLASSW kind{.lpfnWndProc = onSessionMessage, .lpszClassName = L"MazeraceSession"};
    ::RegisterClassW(&kind);
    ::CreateWindowExW(0, kind.lpszClassName, L"", 0, 0, 0, 0, 0, nullptr, nullptr, nullptr, nullptr);
    for (MSG message{}; ::GetMessageW(&message, nullptr, 0, 0) > 0;) {
        ::DispatchMessageW(&message);
    }
}

/// The game has no console of its own, but prints to that of a shell that started it.
void prepareStreams() {
    const bool attached = ::AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (::_get_osfhandle(::_fileno(stream)) < 0) {
            static_cast<void>(std::freopen(attached ? "CON" : "NUL", stream == stdin ? "r" : "w", stream));
        }
        ::_setmode(::_fileno(stream), _O_BINARY);
    }
    static const UINT shellsCodePage = ::GetConsoleOutputCP();
    ::SetConsoleOutputCP(CP_UTF8);
    static_cast<void>(std::atexit([] { ::SetConsoleOutputCP(shellsCodePage); }));
}

/// Waits end on a clock of 64 Hz unless a program asks for better, and Windows 11 ignores one that has no window in
/// sight unless it insists.
void sharpenTimers() {
    ::timeBeginPeriod(1);
    constexpr ULONG ignoreTimerResolution = 4;
    PROCESS_POWER_THROTTLING_STATE insist{PROCESS_POWER_THROTTLING_CURRENT_VERSION, ignoreTimerResolution, 0};
    ::SetProcessInformation(::GetCurrentProcess(), ProcessPowerThrottling, &insist, sizeof insist);
}

} // namespace

void prepareProcess() {
    prepareStreams();
    sharpenTimers();
    ::SetConsoleCtrlHandler(onConsoleEvent, TRUE);
    std::thread(watchSession).detach();
}

std::vector<int> reloadSignals() {
    return {};
}

std::vector<int> stopSignals() {
    return {SIGINT, SIGTERM};
}

void writeToStandardError(std::string_view text) {
    DWORD written = 0;
    ::WriteFile(::GetStdHandle(STD_ERROR_HANDLE), text.data(), static_cast<DWORD>(text.size()), &written, nullptr);
}

std::size_t offerToStandardError(std::string_view text, const std::function<void()>& before) {
    if (before && !text.empty()) {
        before();
    }
    writeToStandardError(text);
    return text.size();
}

// Windows has no SIGPIPE, SIGHUP, glibc or process 1.
void outliveOutput() {}
void ignoreHangUp() {}
void tuneAllocator() {}
void awaitOtherProcesses(Duration /*patience*/) {}

} // namespace mazerace::io
