#include "common/io/win32/Pipe.hpp"

#include "common/io/process/System.hpp"

namespace mazerace::io {

std::string Pipe::newName() {
    const Digest unique = entropy();
    return "mazerace-" + toHex(ByteView(unique).first(16));
}

Handle Pipe::serve(const std::string& name, DWORD direction) {
    constexpr DWORD bufferBytes = 64 * 1024;
    return owned(::CreateNamedPipeW(pathOf(name).c_str(), direction | FILE_FLAG_OVERLAPPED, PIPE_REJECT_REMOTE_CLIENTS,
                                    PIPE_UNLIMITED_INSTANCES, bufferBytes, bufferBytes, 0, ownerOnly()));
}

Pipe::Pipe(Handle handle) : m_handle(std::move(handle)) {}

std::optional<std::size_t> Pipe::read(std::string& into) {
    const std::scoped_lock lock(m_mutex);
    auto& bytes = m_reading.bytes;
    if (!m_reading.underWay && !m_reading.ended) {
        m_reading.noteStart(
            ::ReadFile(m_handle.get(), bytes.data(), static_cast<DWORD>(bytes.size()), nullptr, &m_reading.call));
    }
    const std::optional<std::size_t> count = m_reading.outcome(m_handle.get());
    into.append(bytes.data(), count.value_or(0));
    return count;
}

std::optional<std::size_t> Pipe::write(std::string_view bytes) {
    const std::scoped_lock lock(m_mutex);
    if (!m_writing.underWay && !m_writing.ended) {
        const auto size = static_cast<DWORD>(bytes.copy(m_writing.bytes.data(), m_writing.bytes.size()));
        m_writing.noteStart(::WriteFile(m_handle.get(), m_writing.bytes.data(), size, nullptr, &m_writing.call));
    }
    return m_writing.outcome(m_handle.get());
}

bool Pipe::otherEndClosed() {
    const std::scoped_lock lock(m_mutex);
    return ::PeekNamedPipe(m_handle.get(), nullptr, 0, nullptr, nullptr, nullptr) == 0;
}

void Pipe::endReading() {
    const std::scoped_lock lock(m_mutex);
    m_reading.end(m_handle.get());
}

// The other end can still read what was written.
void Pipe::close() {
    const std::scoped_lock lock(m_mutex);
    m_reading.end(m_handle.get());
    m_writing.end(m_handle.get());
    m_handle.reset();
}

void Pipe::Transfer::noteStart(BOOL finished) {
    underWay = finished != 0 || ::GetLastError() == ERROR_IO_PENDING;
    ended = !underWay;
}

std::optional<std::size_t> Pipe::Transfer::outcome(HANDLE pipe) {
    DWORD count = 0;
    if (underWay) {
        const bool worked = ::GetOverlappedResult(pipe, &call, &count, FALSE) != 0;
        underWay = !worked && ::GetLastError() == ERROR_IO_INCOMPLETE;
        ended = !worked && !underWay;
    }
    if (ended) {
        ::SetEvent(done.get());
        return std::nullopt;
    }
    return underWay ? 0 : count;
}

void Pipe::Transfer::end(HANDLE pipe) {
    if (DWORD count = 0; std::exchange(underWay, false)) {
        ::CancelIoEx(pipe, &call);
        ::GetOverlappedResult(pipe, &call, &count, TRUE);
    }
    ended = true;
}

} // namespace mazerace::io
