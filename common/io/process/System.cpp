#include "common/io/process/System.hpp"

#include <fmt/core.h>
#include <pwd.h>
#include <sodium.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <stdexcept>
#include <system_error>
#include <thread>

namespace mazerace::io {
namespace {

/// The XDG rules say to ignore a relative path.
std::optional<std::filesystem::path> absolutePathIn(const char* variable) {
    const std::filesystem::path path = environment(variable).value_or("");
    return path.is_absolute() ? std::optional(path) : std::nullopt;
}

Result<std::filesystem::path> xdgFolder(const char* variable, const char* underHome) {
    if (const auto base = absolutePathIn(variable)) {
        return *base / "mazerace";
    }
    if (const auto home = absolutePathIn("HOME")) {
        return *home / underHome / "mazerace";
    }
    return failure(fmt::format("cannot tell where to keep files: set HOME or {} to an absolute path", variable));
}

} // namespace

Time now() {
    return std::chrono::time_point_cast<Duration>(std::chrono::steady_clock::now());
}

Duration threadCpuTime() {
    timespec used{};
    ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return std::chrono::seconds(used.tv_sec) +
           std::chrono::duration_cast<Duration>(std::chrono::nanoseconds(used.tv_nsec));
}

void sleepUntil(Time deadline) {
    std::this_thread::sleep_until(deadline);
}

std::int64_t unixTime() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()).time_since_epoch().count();
}

Digest entropy() {
    if (sodium_init() < 0) {
        throw std::runtime_error("libsodium could not start");
    }
    Digest bytes{};
    randombytes_buf(bytes.data(), bytes.size());
    return bytes;
}

std::optional<std::string> environment(const char* name) {
    const char* found = std::getenv(name);
    std::string value = found != nullptr ? found : "";
    value.erase(value.find_last_not_of("\r\n") + 1);
    return value.empty() ? std::nullopt : std::optional(value);
}

std::vector<std::string> environmentNames() {
    std::vector<std::string> names;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        names.emplace_back(*entry, std::strcspn(*entry, "="));
    }
    return names;
}

Result<std::filesystem::path> dataHome() {
    return xdgFolder("XDG_DATA_HOME", ".local/share");
}

Result<std::filesystem::path> configHome() {
    return xdgFolder("XDG_CONFIG_HOME", ".config");
}

std::filesystem::path executablePath() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

void raiseOpenFileLimit() {
    rlimit limit{};
    if (::getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        ::setrlimit(RLIMIT_NOFILE, &limit); // If this fails, the socket that is one too many reports it.
    }
}

void lowerThreadPriority() {
#ifdef __linux__ // Elsewhere this would lower the whole process.
    constexpr int niceSteps = 10;
    ::setpriority(PRIO_PROCESS, 0, ::getpriority(PRIO_PROCESS, 0) + niceSteps);
#endif
}

std::string userName() {
    passwd entry{};
    passwd* found = nullptr;
    std::array<char, 4096> strings{};
    ::getpwuid_r(::geteuid(), &entry, strings.data(), strings.size(), &found);
    return found != nullptr ? found->pw_name : environment("USER").value_or("player");
}

} // namespace mazerace::io
