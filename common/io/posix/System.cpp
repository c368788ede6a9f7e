#include "common/io/process/System.hpp"

#include "common/io/posix/Environment.hpp"

#include <fmt/core.h>
#include <pwd.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <cstring>
#include <system_error>
#include <thread>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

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

/// Empty if the system will not say.
std::filesystem::path executablePath() {
    std::error_code ignored;
#ifdef __APPLE__
    std::array<char, PATH_MAX> name{};
    std::uint32_t size = name.size();
    ::_NSGetExecutablePath(name.data(), &size);
    return std::filesystem::canonical(name.data(), ignored);
#else
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
#endif
}

} // namespace

void sleepUntil(Time deadline) {
    std::this_thread::sleep_until(deadline);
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

std::filesystem::path shareFolder() {
    return executablePath().parent_path().parent_path() / "share";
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

std::string describeUser() {
    return fmt::format("user id {}", ::geteuid());
}

} // namespace mazerace::io
