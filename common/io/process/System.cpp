#include "common/io/process/System.hpp"

#include <sodium.h>

#include <cstdlib>
#include <ctime>
#include <stdexcept>

namespace mazerace::io {

Time now() {
    return std::chrono::time_point_cast<Duration>(std::chrono::steady_clock::now());
}

Duration threadCpuTime() {
    timespec used{};
    ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return std::chrono::seconds(used.tv_sec) +
           std::chrono::duration_cast<Duration>(std::chrono::nanoseconds(used.tv_nsec));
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

} // namespace mazerace::io
