#include "common/io/sockets/LocalSocket.hpp"

#include "common/io/files/FileHandle.hpp"
#include "common/io/files/FileSystemExtras.hpp"
#include "common/io/posix/Errors.hpp"
#include "common/io/process/System.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <thread>

namespace mazerace::io {
namespace {

FileHandle withoutBlocking(int socket) {
    if (socket >= 0) {
        ::fcntl(socket, F_SETFL, O_NONBLOCK);
    }
    return FileHandle(socket);
}

FileHandle newLocalSocket() {
    return withoutBlocking(::socket(AF_UNIX, SOCK_STREAM, 0));
}

/// Calls bind or connect, and gives errno or 0. An address holds 107 bytes, so on Linux a longer path goes by way of
/// /proc.
int attach(const FileHandle& socket, const std::filesystem::path& path, int (*call)(int, const sockaddr*, socklen_t)) {
    sockaddr_un address{};
    address.sun_family = AF_UNIX;
    std::string name = path.string();
#ifdef __linux__
    FileHandle folder;
    if (socket.isOpen() && name.size() >= sizeof address.sun_path) {
        folder = FileHandle(::open(path.parent_path().c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC));
        if (!folder.isOpen()) {
            return errno;
        }
        name = fmt::format("/proc/self/fd/{}/{}", folder.number(), path.filename().string());
    }
#endif
    if (name.size() >= sizeof address.sun_path) {
        return ENAMETOOLONG;
    }
    std::ranges::copy(name, std::begin(address.sun_path));
    return socket.isOpen() && call(socket.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0
               ? 0
               : errno;
}

tl::unexpected<Error> socketFailure(std::string_view verb, const std::filesystem::path& path, int error) {
    return failure(fmt::format("cannot {} {}: {} (as {})", verb, path.string(), std::generic_category().message(error),
                               describeUser()));
}

bool awaitSocket(const FileHandle& socket, short events, Duration patience) {
    pollfd watched{socket.number(), events, 0};
    return ::poll(&watched, 1, static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(patience).count())) > 0;
}

Result<FileHandle> listenAt(const std::filesystem::path& path) {
    FileHandle socket = newLocalSocket();
    if (const int error = attach(socket, path, ::bind); error != 0) {
        return socketFailure("listen on", path, error);
    }
    // Nobody can connect before listen(), so the socket is never open to others.
    if (::chmod(path.c_str(), 0600) != 0 || ::listen(socket.number(), SOMAXCONN) != 0) {
        return socketFailure("listen on", path, errno);
    }
    return socket;
}

} // namespace

struct LocalStream::State {
    FileHandle socket;
};

Result<std::optional<LocalStream>> LocalStream::connect(const std::filesystem::path& path) {
    FileHandle socket = newLocalSocket();
    const int error = attach(socket, path, ::connect);
    if (error == ENOENT || error == ECONNREFUSED) {
        return std::optional<LocalStream>();
    }
    if (error != 0) {
        return socketFailure("connect to", path, error);
    }
    return std::optional(LocalStream(std::make_shared<State>(State{std::move(socket)})));
}

std::optional<std::size_t> LocalStream::receive() {
    std::array<char, 16384> chunk{};
    const auto count = ::recv(m_state->socket.number(), chunk.data(), chunk.size(), 0);
    if (count <= 0) {
        return count < 0 && mayRetry() ? std::optional<std::size_t>(0) : std::nullopt;
    }
    m_unread.append(chunk.data(), static_cast<std::size_t>(count));
    return count;
}

std::optional<std::size_t> LocalStream::send(std::string_view bytes) const {
    const auto count = ::send(m_state->socket.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    return count >= 0 || mayRetry() ? std::optional<std::size_t>(std::max<ssize_t>(count, 0)) : std::nullopt;
}

void LocalStream::await(Direction direction, Duration patience) const {
    awaitSocket(m_state->socket, direction == Direction::In ? POLLIN : POLLOUT, patience);
}

bool LocalStream::otherEndClosed() const {
    return awaitSocket(m_state->socket, 0, 0s);
}

void LocalStream::endReading() const {
    ::shutdown(m_state->socket.number(), SHUT_RD);
}

void LocalStream::endBothWays() const {
    ::shutdown(m_state->socket.number(), SHUT_RDWR);
}

struct LocalListener::State {
    FileHandle socket;
    std::filesystem::path path;
    std::atomic<bool> interrupted = false;
};

LocalListener::LocalListener() : m_state(std::make_unique<State>()) {}

Result<std::unique_ptr<LocalListener>> LocalListener::listen(const std::filesystem::path& path) {
    ::unlink(path.c_str());
    return listenAt(path).map([&](FileHandle socket) {
        std::unique_ptr<LocalListener> listener(new LocalListener);
        listener->m_state->socket = std::move(socket);
        listener->m_state->path = path;
        return listener;
    });
}

LocalListener::~LocalListener() {
    ::unlink(m_state->path.c_str());
}

std::optional<LocalStream> LocalListener::accept() {
    auto& [socket, path, interrupted] = *m_state;
    while (!interrupted) {
        if (!awaitSocket(socket, POLLIN, 1s) || interrupted) {
            if (const Result<FileHandle> again = isPresent(path) ? FileHandle() : listenAt(path);
                again && again->isOpen()) {
                ::dup2(again->number(), socket.number()); // The same number, which interrupt() reads.
            }
            continue;
        }
        if (FileHandle caller = withoutBlocking(::accept(socket.number(), nullptr, nullptr)); caller.isOpen()) {
            return LocalStream(std::make_shared<LocalStream::State>(LocalStream::State{std::move(caller)}));
        }
        std::this_thread::sleep_for(50ms); // Out of descriptors, the caller stays in the queue and would spin this.
    }
    return std::nullopt;
}

void LocalListener::interrupt() {
    m_state->interrupted = true;
    ::shutdown(m_state->socket.number(), SHUT_RDWR);
}

} // namespace mazerace::io
