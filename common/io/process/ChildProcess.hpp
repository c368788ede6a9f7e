// A shell command that this process talks to through its stdin and stdout. Only the destructor and a pump() with a
// deadline ever wait, whatever the child does. What it writes to stderr is passed on to ours, and the end of it is
// kept.
//
// It has a session of its own and none of our descriptors. So Ctrl-C reaches only us, and all that it starts ends
// with it.
#pragma once

#include "common/base/Result.hpp"
#include "common/base/Time.hpp"
#include "common/io/process/ShellCommand.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace mazerace::io {

class ChildProcess {
public:
    /// Once this much output has not been taken, the child has to wait.
    static constexpr std::size_t maxOutputBytes = 128 * 1024;
    static constexpr std::size_t keptErrorBytes = 8 * 1024;

    using Ending = ShellCommand::Ending;

    /// `beforeErrors` is called each time that some of the child's stderr is about to be passed on.
    static Result<std::unique_ptr<ChildProcess>> start(const std::string& command,
                                                       std::function<void()> beforeErrors = {});

    /// Waits for what is left of the time that closeInput() gave, and then kills.
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// What does not fit the pipe goes in later pumps. If the child has closed its stdin, it is dropped.
    void write(std::string_view bytes);
    bool allWritten() const { return m_unwritten.empty(); }
    void closeInput(Duration timeToExit);

    /// Moves what can be moved. If nothing can, it first waits for that, or the deadline, or a signal, or 100 ms.
    void pump(Time deadline = {});

    /// What it has printed. Erase what has been dealt with.
    std::string& output() { return m_output; }
    bool outputClosed() const { return m_command.outputClosed(); }

    /// Empty while it runs.
    std::optional<Ending> ending() const { return m_command.ending(); }

    /// Ends it and all that it started, at once. errorTail() is then complete.
    void kill();
    const std::string& errorTail() const { return m_errorTail; }

private:
    ChildProcess() = default;

    bool readErrors();
    void passErrorsOn();

    ShellCommand m_command;
    std::string m_unwritten;
    std::string m_output;
    std::string m_errorsToPassOn;
    std::string m_errorTail;
    std::function<void()> m_beforeErrors;
    std::optional<Time> m_exitBy;
};

} // namespace mazerace::io
