// The system's part of a ChildProcess: a command run by /bin/sh or cmd.exe, with a pipe on each standard stream.
// Only await() and kill() wait.
#pragma once

#include "common/base/Result.hpp"
#include "common/base/Time.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace mazerace::io {

class ShellCommand {
public:
    struct Ending {
        int status = 0;
        std::string signal; ///< Such as "Segmentation fault". Empty if it exited.
    };

    /// Which streams to wait for, or which are ready.
    struct Streams {
        bool input = false;
        bool output = false;
        bool errors = false;
        bool ourErrors = false; ///< This process's own stderr, which must have room.
    };

    ShellCommand();
    ~ShellCommand();
    ShellCommand(const ShellCommand&) = delete;
    ShellCommand& operator=(const ShellCommand&) = delete;

    Result<> start(const std::string& command);

    /// Gives how many bytes are dealt with; offer the rest again. Once the child has closed its stdin, that is all.
    std::size_t write(std::string_view bytes);
    void closeInput();

    /// Each appends what is waiting, and gives its size.
    std::size_t readOutput(std::string& into);
    std::size_t readErrors(std::string& into);
    bool outputClosed() const;

    /// A signal cuts the wait short.
    Streams await(Streams wanted, Duration patience);

    /// Empty while it runs.
    std::optional<Ending> ending() const;

    /// Ends it and all that it started. Its pipes can still be read.
    void kill();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace mazerace::io
