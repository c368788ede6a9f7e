#include "common/io/process/ShellCommand.hpp"

#include "common/io/files/FileHandle.hpp"
#include "common/io/posix/Environment.hpp"
#include "common/io/posix/Errors.hpp"
#include "common/io/process/Daemon.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <system_error>

namespace mazerace::io {
namespace {

/// Gives the end that is the child's. Ours does not block.
FileHandle openPipe(FileHandle& ours, bool childReads) {
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0) {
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
#ifdef __APPLE__
    constexpr int closeTheRest = POSIX_SPAWN_CLOEXEC_DEFAULT;
#else
    constexpr int closeTheRest = 0;
    ::posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
#endif

    posix_spawnattr_t attributes{};
    ::posix_spawnattr_init(&attributes);
    sigset_t signals{};
    sigemptyset(&signals);
    ::posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    ::posix_spawnattr_setsigdefault(&attributes, &signals);
    ::posix_spawnattr_setflags(&attributes,
                               POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | closeTheRest);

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
    if (count == 0 || !mayRetry()) {
        from = FileHandle();
    }
    return 0;
}

} // namespace

struct ShellCommand::State {
    pid_t id = 0; ///< Also that of its process group. 0 once it has been collected.
    FileHandle input;
    FileHandle output;
    FileHandle errors;
};

ShellCommand::ShellCommand() : m_state(std::make_unique<State>()) {}

ShellCommand::~ShellCommand() = default;

Result<> ShellCommand::start(const std::string& command) {
    outliveOutput();
    static_cast<void>(std::signal(SIGCHLD, SIG_DFL)); // If it came to us ignored, no exit status would be kept.
    const std::array<FileHandle, 3> streams{openPipe(m_state->input, true), openPipe(m_state->output, false),
                                            openPipe(m_state->errors, false)};
    pid_t id = 0;
    if (const int error =
            std::ranges::all_of(streams, &FileHandle::isOpen) ? spawnShell(command, streams, id) : errno) {
        return failure(std::generic_category().message(error));
    }
    m_state->id = id;
    return {};
}

std::size_t ShellCommand::write(std::string_view bytes) {
    if (const auto count = ::write(m_state->input.number(), bytes.data(), bytes.size()); count >= 0 || mayRetry()) {
        return static_cast<std::size_t>(std::max<ssize_t>(count, 0));
    }
    closeInput();
    return bytes.size();
}

void ShellCommand::closeInput() {
    m_state->input = FileHandle();
}

std::size_t ShellCommand::readOutput(std::string& into) {
    return readWaiting(m_state->output, into);
}

std::size_t ShellCommand::readErrors(std::string& into) {
    return readWaiting(m_state->errors, into);
}

bool ShellCommand::outputClosed() const {
    return !m_state->output.isOpen();
}

ShellCommand::Streams ShellCommand::await(Streams wanted, Duration patience) {
    std::array<pollfd, 4> watched{{{wanted.input ? m_state->input.number() : -1, POLLOUT, 0},
                                   {wanted.output ? m_state->output.number() : -1, POLLIN, 0},
                                   {wanted.errors ? m_state->errors.number() : -1, POLLIN, 0},
                                   {wanted.ourErrors ? STDERR_FILENO : -1, POLLOUT, 0}}};
    ::poll(watched.data(), watched.size(),
           static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(patience).count()));
    return {watched[0].revents != 0, watched[1].revents != 0, watched[2].revents != 0, watched[3].revents != 0};
}

std::optional<ShellCommand::Ending> ShellCommand::ending() const {
    if (m_state->id == 0) {
        return Ending{0, ::strsignal(SIGKILL)};
    }
    // It is left uncollected, so that its number cannot go to another process before kill() has used it.
    siginfo_t info{};
    if (::waitid(P_PID, static_cast<id_t>(m_state->id), &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == 0) {
        return std::nullopt;
    }
    return info.si_code == CLD_EXITED ? Ending{info.si_status, {}} : Ending{0, ::strsignal(info.si_status)};
}

void ShellCommand::kill() {
    if (const pid_t id = std::exchange(m_state->id, 0); id != 0) {
        ::kill(-id, SIGKILL);
        while (::waitpid(id, nullptr, 0) < 0 && errno == EINTR) {
        }
    }
}

} // namespace mazerace::io
