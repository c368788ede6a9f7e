#include "common/io/process/Daemon.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <csignal>
#include <thread>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace mazerace::io {

void prepareProcess() {}

void outliveOutput() {
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (::fcntl(stream, F_GETFD) < 0) {
            ::open("/dev/null", O_RDWR); // It gets the lowest free number, which is this one.
        }
    }
}

void ignoreHangUp() {
    static_cast<void>(std::signal(SIGHUP, SIG_IGN));
}

std::vector<int> reloadSignals() {
    return {SIGHUP};
}

std::vector<int> stopSignals() {
    struct sigaction action{};
    ::sigaction(SIGHUP, nullptr, &action);
    return action.sa_handler == SIG_IGN ? std::vector{SIGINT, SIGTERM} : std::vector{SIGINT, SIGTERM, SIGHUP};
}

void tuneAllocator() {
#ifdef __GLIBC__
    constexpr int largeBytes = 512 * 1024;
    ::mallopt(M_MMAP_THRESHOLD, largeBytes);
    ::mallopt(M_TRIM_THRESHOLD, largeBytes);
    ::mallopt(M_MXFAST, 0); // Small blocks are then merged as they are freed, while they are still in the cache.
#endif
}

void awaitOtherProcesses(Duration patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    // Signal 0 is not sent: it only asks whether there is anybody.
    while (::getpid() == 1 && ::kill(-1, 0) == 0 && std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(10ms);
    }
}

void writeToStandardError(std::string_view text) {
    while (!text.empty()) {
        if (const auto count = ::write(STDERR_FILENO, text.data(), text.size()); count >= 0) {
            text.remove_prefix(static_cast<std::size_t>(count));
        } else if (errno == EAGAIN) {
            pollfd watched{STDERR_FILENO, POLLOUT, 0};
            ::poll(&watched, 1, -1);
        } else if (errno != EINTR) {
            return;
        }
    }
}

std::size_t offerToStandardError(std::string_view text, const std::function<void()>& before) {
    std::size_t done = 0;
    for (pollfd ours{STDERR_FILENO, POLLOUT, 0}; done < text.size() && ::poll(&ours, 1, 0) > 0;) {
        if (before) {
            before();
        }
        // A pipe that has room takes this much without blocking.
        const std::string_view part = text.substr(done, PIPE_BUF);
        const auto count = ::write(STDERR_FILENO, part.data(), part.size());
        done += count > 0 ? static_cast<std::size_t>(count) : part.size();
    }
    return done;
}

} // namespace mazerace::io
