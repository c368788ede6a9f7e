#include "common/io/process/System.hpp"

#include "common/io/files/FreeDescriptors.hpp"
#include "common/io/process/MachineLimits.hpp"
#include "common/io/win32/Handles.hpp"

#include <cxxabi.h>

#include <cstdlib>
#include <cstring>
#include <thread>

namespace mazerace::io {
namespace {

/// When a thread ends, MinGW frees its thread_local objects and runs their destructors in the order in which it first
/// heard of each task. Left alone it would free them first: GCC's bug 83562.
[[gnu::constructor(101)]] void destroyThreadLocalsBeforeFreeing() {
    abi::__cxa_thread_atexit([](void* /*object*/) {}, nullptr, nullptr);
}

} // namespace

// Sleep() counts whole milliseconds.
void sleepUntil(Time deadline) {
    using TimerUnits = std::chrono::duration<LONGLONG, std::ratio<1, 10'000'000>>;
    constexpr DWORD highResolution = 2;
    const Handle timer(::CreateWaitableTimerExW(nullptr, nullptr, highResolution, TIMER_ALL_ACCESS));
    for (Time time = now(); time < deadline; time = now()) {
        const LARGE_INTEGER fromNow{.QuadPart = -TimerUnits(deadline - time).count()};
        ::SetWaitableTimer(timer.get(), &fromNow, 0, nullptr, nullptr, FALSE);
        ::WaitForSingleObject(timer.get(), INFINITE);
    }
}

std::vector<std::string> environmentNames() {
    std::vector<std::string> names;
    for (char** entry = _environ; *entry != nullptr; ++entry) {
        names.emplace_back(*entry, std::strcspn(*entry, "="));
    }
    return names;
}

Result<std::filesystem::path> dataHome() {
    const std::filesystem::path base = environment("APPDATA").value_or("");
    if (!base.has_root_directory()) {
        return failure("cannot tell where to keep files: set APPDATA to an absolute path");
    }
    return base / "Mazerace";
}

Result<std::filesystem::path> configHome() {
    return dataHome();
}

std::filesystem::path shareFolder() {
    constexpr DWORD longestPath = 32768;
    std::wstring program(longestPath, L'\0');
    program.resize(::GetModuleFileNameW(nullptr, program.data(), longestPath));
    return std::filesystem::path(program).parent_path() / "share";
}

// Windows has no such limit.
void raiseOpenFileLimit() {}

int countFreeDescriptors(int atMost) {
    return atMost;
}

void lowerThreadPriority() {
    ::SetThreadPriority(::GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

std::string userName() {
    return environment("USERNAME").value_or("player");
}

std::string describeUser() {
    return "user " + userName();
}

MachineLimits machineLimits(const std::filesystem::path& /*root*/) {
    MEMORYSTATUSEX memory{.dwLength = sizeof(MEMORYSTATUSEX)};
    ::GlobalMemoryStatusEx(&memory);
    return {static_cast<double>(std::thread::hardware_concurrency()), static_cast<double>(memory.ullTotalPhys)};
}

} // namespace mazerace::io
