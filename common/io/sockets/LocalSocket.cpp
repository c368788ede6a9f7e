#include "common/io/sockets/LocalSocket.hpp"

#include "common/io/files/FileSystemExtras.hpp"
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
#include <cerrno>
#include <thread>

namespace mazerace::io {
namespace {

FileHandle newLocalSocket() {
    return FileHandle(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
}

/// Calls bind or connect, and gives errno or 0. An address holds 107 bytes, so a longer path goes by way of /proc.
int attach(const FileHandle& socket, const std::filesystem::path& path, int (*call)(int, const sockaddr*, socklen_t)) {
    sockaddr_un address{};
    address.sun_family = AF_UNIX;
    std::string name = path.string();
    FileHandle folder;
    if (socket.isOpen() && name.size() >= sizeof address.sun_path) {
        folder = FileHandle(::open(path.parent_path().c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC));
        if (!folder.isOpen()) {
            return errno;
        }
        name = fmt::format("/proc/self/fd/{}/{}", folder.number(), path.filename().string());
    }
    if (name.size() >= sizeof address.sun_path) {
        return ENAMETOOLONG;
    }
    std::ranges::copy(name, std::begin(address.sun_path));
    return socket.isOpen() && call(socket.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0
               ? 0
               : errno;
}

tl::unexpected<Error> socketFailure(std::string_view verb, const std::filesystem::path& path, int error) {
    return failure(fmt::format("cannot {} {}: {} (as user id {})", verb, path.string(),
                               std::generic_category().message(error), ::geteuid()));
}

/// False once the deadline has passed.
bool awaitSocket(const FileHandle& socket, short events, Time deadline) {
    for (Time time = now(); time < deadline; time = now()) {
        const auto wait = std::chrono::ceil<std::chrono::milliseconds>(std::min<Duration>(deadline - time, 1h));
        pollfd watched{socket.number(), events, 0};
        if (::poll(&watched, 1, static_cast<int>(wait.count())) > 0) {
            return true;
        }
    }
    return false;
}

bool mayRetry() {
    return errno == EAGAIN || errno == EINTR;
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

Result<std::optional<LocalStream>> LocalStream::connect(const std::filesystem::path& path) {
    FileHandle socket = newLocalSocket();
    const int error = attach(socket, path, ::connect);
    if (error == ENOENT || error == ECONNREFUSED) {
        return std::optional<LocalStream>();
    }
    if (error != 0) {
        return socketFailure("connect to", path, error);
    }
    return std::optional(LocalStream(std::move(socket)));
}

Result<std::string> LocalStream::readLine(std::size_t maxBytes, Time deadline) {
    std::array<char, 16384> chunk{};
    std::size_t end = m_unread.find('\n');
    while (end == std::string::npos && m_unread.size() <= maxBytes) {
        if (!awaitSocket(m_socket, POLLIN, deadline)) {
            return failure("it did not come in time");
        }
        const auto count = ::recv(m_socket.number(), chunk.data(), chunk.size(), 0);
        if (count == 0 || (count < 0 && !mayRetry())) {
            return failure("the connection was closed");
        }
        const std::size_t searched = m_unread.size();
        m_unread.append(chunk.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
        end = m_unread.find('\n', searched);
    }
    if (end > maxBytes) {
        return failure(fmt::format("it is longer than {} bytes", maxBytes));
    }
    std::string line = m_unread.substr(0, end);
    m_unread.erase(0, end + 1);
    return line;
}

Result<> LocalStream::writeLine(const std::string& line, Time deadline) {
    const std::string whole = line + '\n';
    for (std::string_view rest = whole; !rest.empty();) {
        if (const auto count = ::send(m_socket.number(), rest.data(), rest.size(), MSG_NOSIGNAL); count >= 0) {
            rest.remove_prefix(static_cast<std::size_t>(count));
        } else if (!mayRetry()) {
            return failure("the connection was closed");
        } else if (!awaitSocket(m_socket, POLLOUT, deadline)) {
            return failure("it was not read in time");
        }
    }
    return {};
}

bool LocalStream::otherEndClosed() const {
    pollfd watched{m_socket.number(), 0, 0};
    return ::poll(&watched, 1, 0) > 0;
}

void LocalStream::endReading() const {
    ::shutdown(m_socket.number(), SHUT_RD);
}

void LocalStream::endBothWays() const {
    ::shutdown(m_socket.number(), SHUT_RDWR);
}

Result<std::unique_ptr<LocalListener>> LocalListener::listen(const std::filesystem::path& path) {
    ::unlink(path.c_str());
    return listenAt(path).map(
        [&](FileHandle socket) { return std::unique_ptr<LocalListener>(new LocalListener(std::move(socket), path)); });
}

LocalListener::~LocalListener() {
    ::unlink(m_path.c_str());
}

std::optional<LocalStream> LocalListener::accept() {
    while (!m_interrupted) {
        if (!awaitSocket(m_socket, POLLIN, now() + 1s) || m_interrupted) {
            if (const Result<FileHandle> again = isPresent(m_path) ? FileHandle() : listenAt(m_path);
                again && again->isOpen()) {
                ::dup3(again->number(), m_socket.number(), O_CLOEXEC); // The same number, which interrupt() reads.
            }
            continue;
        }
        if (FileHandle caller(::accept4(m_socket.number(), nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK));
            caller.isOpen()) {
            return LocalStream(std::move(caller));
        }
        std::this_thread::sleep_for(50ms); // Out of descriptors, the caller stays in the queue and would spin this.
    }
    return std::nullopt;
}

void LocalListener::interrupt() {
    m_interrupted = true;
    ::shutdown(m_socket.number(), SHUT_RDWR);
}

} // namespace mazerace::io
