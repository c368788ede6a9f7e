#include "common/io/sockets/LocalSocket.hpp"

#include "common/io/files/FileSystemExtras.hpp"
#include "common/io/files/Files.hpp"
#include "common/io/process/System.hpp"
#include "common/io/win32/Pipe.hpp"

#include <fmt/core.h>

#include <atomic>

namespace mazerace::io {
namespace {

tl::unexpected<Error> pipeFailure(std::string_view verb, const std::filesystem::path& path) {
    const std::string cause = lastError().message();
    return failure(fmt::format("cannot {} {}: {} (as {})", verb, path.string(), cause, describeUser()));
}

} // namespace

struct LocalStream::State : Pipe {
    using Pipe::Pipe;
};

Result<std::optional<LocalStream>> LocalStream::connect(const std::filesystem::path& path) {
    constexpr std::size_t longestName = 64;
    const Result<std::optional<std::string>> name = readFileIfPresent(path, longestName);
    if (!name) {
        return failure(name.error().message);
    }
    if (!*name || (*name)->find_first_of("\\/") != std::string::npos) {
        return std::optional<LocalStream>();
    }
    const std::wstring pipe = Pipe::pathOf(**name);
    constexpr DWORD patienceMs = 3000; // The listener takes one caller at a time.
    do {
        // After a crash anyone may take the name, and so whoever has it may not act as this user.
        constexpr DWORD flags = FILE_FLAG_OVERLAPPED | SECURITY_SQOS_PRESENT | SECURITY_ANONYMOUS;
        if (Handle end = owned(
                ::CreateFileW(pipe.c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr, OPEN_EXISTING, flags, nullptr))) {
            return std::optional(LocalStream(std::make_shared<State>(std::move(end))));
        }
    } while (::GetLastError() == ERROR_PIPE_BUSY && ::WaitNamedPipeW(pipe.c_str(), patienceMs) != 0);
    if (::GetLastError() == ERROR_FILE_NOT_FOUND) {
        return std::optional<LocalStream>();
    }
    return pipeFailure("connect to", path);
}

std::optional<std::size_t> LocalStream::receive() {
    return m_state->read(m_unread);
}

std::optional<std::size_t> LocalStream::send(std::string_view bytes) const {
    return m_state->write(bytes);
}

void LocalStream::await(Direction direction, Duration patience) const {
    ::WaitForSingleObject(direction == Direction::In ? m_state->readable() : m_state->writable(),
                          millisecondsOf(patience));
}

bool LocalStream::otherEndClosed() const {
    return m_state->otherEndClosed();
}

void LocalStream::endReading() const {
    m_state->endReading();
}

void LocalStream::endBothWays() const {
    m_state->close();
}

struct LocalListener::State {
    /// False if it was interrupted, or the caller has already gone.
    bool awaitCaller() const {
        const Handle called(::CreateEventW(nullptr, TRUE, FALSE, nullptr));
        OVERLAPPED call{.hEvent = called.get()};
        if (::ConnectNamedPipe(next.get(), &call) != 0 || ::GetLastError() != ERROR_IO_PENDING) {
            return ::GetLastError() == ERROR_PIPE_CONNECTED;
        }
        const std::array events{called.get(), wake.get()};
        while (::WaitForMultipleObjects(events.size(), events.data(), FALSE, 1000) == WAIT_TIMEOUT) {
            if (std::error_code ignored;
                !isPresent(path) && std::filesystem::is_directory(path.parent_path(), ignored)) {
                static_cast<void>(writeFile(path, name, Access::OwnerOnly));
            }
        }
        ::CancelIoEx(next.get(), &call);
        DWORD unused = 0;
        return ::GetOverlappedResult(next.get(), &call, &unused, TRUE) != 0;
    }

    std::filesystem::path path;
    std::string name = Pipe::newName();
    Handle next = Pipe::serve(name, PIPE_ACCESS_DUPLEX);
    Handle wake{::CreateEventW(nullptr, TRUE, FALSE, nullptr)};
    std::atomic<bool> interrupted = false;
};

LocalListener::LocalListener() : m_state(std::make_unique<State>()) {}

Result<std::unique_ptr<LocalListener>> LocalListener::listen(const std::filesystem::path& path) {
    std::unique_ptr<LocalListener> listener(new LocalListener);
    if (!listener->m_state->next) {
        return pipeFailure("listen on", path);
    }
    listener->m_state->path = path;
    return writeFile(path, listener->m_state->name, Access::OwnerOnly).map([&] { return std::move(listener); });
}

LocalListener::~LocalListener() {
    ::DeleteFileW(m_state->path.c_str());
}

std::optional<LocalStream> LocalListener::accept() {
    while (!m_state->interrupted) {
        const bool called = m_state->awaitCaller();
        // The next end is made first, so that the name is never free.
        Handle end = std::exchange(m_state->next, Pipe::serve(m_state->name, PIPE_ACCESS_DUPLEX));
        if (called) {
            return LocalStream(std::make_shared<LocalStream::State>(std::move(end)));
        }
        ::WaitForSingleObject(m_state->wake.get(), 50); // Out of handles, this would spin.
    }
    return std::nullopt;
}

void LocalListener::interrupt() {
    m_state->interrupted = true;
    ::SetEvent(m_state->wake.get());
}

} // namespace mazerace::io
