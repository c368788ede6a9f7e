// One end of a named pipe, as POSIX would have it: a read or a write never waits, and an event tells when to try again.
// Windows' anonymous pipes cannot do that. Any thread may call anything.
#pragma once

#include "common/io/win32/Handles.hpp"

#include <array>
#include <mutex>
#include <optional>

namespace mazerace::io {

class Pipe {
public:
    /// One that nobody can guess, and so nobody can take first.
    static std::string newName();
    static std::wstring pathOf(const std::string& name) { return LR"(\\.\pipe\)" + widen(name); }

    /// Makes an end for a pipe's next caller. `direction` is one of PIPE_ACCESS_*.
    static Handle serve(const std::string& name, DWORD direction);

    /// The handle must be for overlapped calls.
    explicit Pipe(Handle handle);
    ~Pipe() { close(); }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;

    /// Each gives how many bytes it moved, or nothing once the pipe has ended. Offer what was not written again.
    std::optional<std::size_t> read(std::string& into);
    std::optional<std::size_t> write(std::string_view bytes);

    /// Each is set unless the last call is still under way.
    HANDLE readable() const { return m_reading.done.get(); }
    HANDLE writable() const { return m_writing.done.get(); }

    bool otherEndClosed();
    void endReading();
    void close();

private:
    /// A call that Windows finishes in its own time, with a buffer that lasts until then.
    struct Transfer {
        Handle done{::CreateEventW(nullptr, TRUE, TRUE, nullptr)};
        OVERLAPPED call{.hEvent = done.get()};
        bool underWay = false;
        bool ended = false;
        std::array<char, 16384> bytes{};

        void noteStart(BOOL finished);
        std::optional<std::size_t> outcome(HANDLE pipe);
        void end(HANDLE pipe);
    };

    std::mutex m_mutex;
    Handle m_handle;
    Transfer m_reading;
    Transfer m_writing;
};

} // namespace mazerace::io
