#include "common/io/process/ChildProcess.hpp"

#include "common/io/process/Daemon.hpp"
#include "common/io/process/System.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstring>
#include <system_error>

namespace mazerace::io {
namespace {

/// A child's end shows on no descriptor if something that it started still holds its pipes.
constexpr Duration longestPumpWait = 100ms;

/// Gives the end that is the child's. Ours does not block.
FileHandle openPipe(FileHandle& ours, bool childReads) {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) {
        return FileHandle();
    }
    ours = FileHandle(ends[childReads ? 1 : 0]);
    ::fcntl(ours.number(), F_SETFL, O_NONBLOCK);
    return FileHandle(ends[childReads ? 0 : 1]);
}

/// Gives the error number, or 0.
int spawnShell(std::string command, const std::array<FileHandle, 3>& streams, pid_t& id) {
    posix_spawn_file_actions_t actions{};
    ::posix_spawn_file_actions_init(&actions);
    for (int number = 0; const FileHandle& stream : streams) {
        ::posix_spawn_file_actions_adddup2(&actions, stream.number(), number++);
    }
    ::posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);

    posix_spawnattr_t attributes{};
    ::posix_spawnattr_init(&attributes);
    sigset_t signals{};
    ::sigemptyset(&signals);
    ::posix_spawnattr_setsigmask(&attributes, &signals);
    ::sigfillset(&signals);
    ::posix_spawnattr_setsigdefault(&attributes, &signals);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    std::string name = "sh";
    std::string flag = "-c";
    const std::array<char*, 4> words{name.data(), flag.data(), command.data(), nullptr};
    const int error = ::posix_spawn(&id, "/bin/sh", &actions, &attributes, words.data(), environ);
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&actions);
    return error;
}

/// Appends what is waiting, and gives its size. At the end of the stream it closes the handle.
std::size_t readWaiting(FileHandle& from, std::string& into) {
    std::array<char, 16384> chunk; // NOLINT(cppcoreguidelines-pro-type-member-init): this runs every tick.
    const auto count = ::read(from.number(), chunk.data(), chunk.size());
    if (count > 0) {
        into.append(chunk.data(), static_cast<std::size_t>(count));
        return static_cast<std::size_t>(count);
    }
    if (count == 0 || (errno != EAGAIN && errno != EINTR)) {
        from = FileHandle();
    }
    return 0;
}

} // namespace

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(const std::string& command,
                                                          std::function<void()> beforeErrors) {
    outliveOutput();
    static_cast<void>(std::signal(SIGCHLD, SIG_DFL)); // If it came to us ignored, no exit status would be kept.
    std::unique_ptr<ChildProcess> child(new ChildProcess);
    child->m_beforeErrors = std::move(beforeErrors);
    const std::array<FileHandle, 3> streams{openPipe(child->m_stdin, true), openPipe(child->m_stdout, false),
                                            openPipe(child->m_stderr, false)};
    pid_t id = 0;
    if (const int error =
            std::ranges::all_of(streams, &FileHandle::isOpen) ? spawnShell(command, streams, id) : errno) {
        return failure(std::generic_category().message(error));
    }
    child->m_id = id;
    return child;
}

ChildProcess::~ChildProcess() {
    while (m_exitBy && now() < *m_exitBy && !ending()) {
        m_output.clear();
        pump(now() + 2ms);
    }
    kill();
    writeToStandardError(m_errorsToPassOn);
}

void ChildProcess::write(std::string_view bytes) {
    m_unwritten += bytes;
    writeSome();
}

void ChildProcess::writeSome() {
    const auto count = ::write(m_stdin.number(), m_unwritten.data(), m_unwritten.size());
    if (count >= 0) {
        m_unwritten.erase(0, static_cast<std::size_t>(count));
    } else if (errno != EAGAIN && errno != EINTR) {
        m_unwritten.clear();
        m_stdin = FileHandle();
    }
}

void ChildProcess::closeInput(Duration timeToExit) {
    m_stdin = FileHandle();
    m_unwritten.clear();
    m_exitBy = now() + timeToExit;
}

void ChildProcess::pump(Time deadline) {
    // While our own stderr is not being read, the child's is not either: the child waits, and we do not.
    const bool passingOn = !m_errorsToPassOn.empty();
    std::array<pollfd, 3> watched{{{allWritten() ? -1 : m_stdin.number(), POLLOUT, 0},
                                   {m_output.size() < maxOutputBytes ? m_stdout.number() : -1, POLLIN, 0},
                                   {m_stderr.number(), POLLIN, 0}}};
    if (passingOn) {
        watched[2] = {STDERR_FILENO, POLLOUT, 0};
    }
    const Duration wait = std::clamp(deadline - now(), Duration::zero(), longestPumpWait);
    const auto waitMs = static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(wait).count());
    if (::poll(watched.data(), watched.size(), waitMs) <= 0) {
        return;
    }
    if (watched[0].revents != 0) {
        writeSome();
    }
    if (watched[1].revents != 0) {
        readWaiting(m_stdout, m_output);
    }
    if (watched[2].revents != 0 && (passingOn || readErrors())) {
        passErrorsOn();
    }
}

bool ChildProcess::readErrors() {
    const std::size_t count = readWaiting(m_stderr, m_errorsToPassOn);
    m_errorTail.append(m_errorsToPassOn, m_errorsToPassOn.size() - count);
    m_errorTail.erase(0, m_errorTail.size() - std::min(m_errorTail.size(), keptErrorBytes));
    return count > 0;
}

void ChildProcess::passErrorsOn() {
    for (pollfd ours{STDERR_FILENO, POLLOUT, 0}; !m_errorsToPassOn.empty() && ::poll(&ours, 1, 0) > 0;) {
        if (m_beforeErrors) {
            m_beforeErrors();
        }
        // A pipe that has room takes this much without blocking.
        const std::size_t size = std::min<std::size_t>(m_errorsToPassOn.size(), PIPE_BUF);
        const auto count = ::write(STDERR_FILENO, m_errorsToPassOn.data(), size);
        m_errorsToPassOn.erase(0, count > 0 ? static_cast<std::size_t>(count) : size);
    }
}

std::optional<ChildProcess::Ending> ChildProcess::ending() const {
    if (m_id == 0) {
        return Ending{0, ::strsignal(SIGKILL)};
    }
    // It is left uncollected, so that its number cannot go to another process before kill() has used it.
    siginfo_t info{};
    if (::waitid(P_PID, static_cast<id_t>(m_id), &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == 0) {
        return std::nullopt;
    }
    return info.si_code == CLD_EXITED ? Ending{info.si_status, {}} : Ending{0, ::strsignal(info.si_status)};
}

void ChildProcess::kill() {
    if (m_id == 0) {
        return;
    }
    ::kill(-m_id, SIGKILL);
    while (::waitpid(m_id, nullptr, 0) < 0 && errno == EINTR) {
    }
    m_id = 0;
    // More than a pipe holds, but not for ever: something that left the group may still be writing.
    constexpr int mostReads = 64;
    for (int reads = 0; reads < mostReads && readErrors(); ++reads) {
    }
    passErrorsOn();
}

} // namespace mazerace::io
