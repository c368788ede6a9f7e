#include "common/io/process/ChildProcess.hpp"

#include "common/io/process/Daemon.hpp"
#include "common/io/process/System.hpp"

#include <algorithm>

namespace mazerace::io {
namespace {

/// A child's end shows on no pipe if something that it started still holds them.
constexpr Duration longestPumpWait = 100ms;

} // namespace

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(const std::string& command,
                                                          std::function<void()> beforeErrors) {
    std::unique_ptr<ChildProcess> child(new ChildProcess);
    child->m_beforeErrors = std::move(beforeErrors);
    return child->m_command.start(command).map([&] { return std::move(child); });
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
    m_unwritten.erase(0, m_command.write(m_unwritten));
}

void ChildProcess::closeInput(Duration timeToExit) {
    m_command.closeInput();
    m_unwritten.clear();
    m_exitBy = now() + timeToExit;
}

void ChildProcess::pump(Time deadline) {
    // While our own stderr is not being read, the child's is not either: the child waits, and we do not.
    const bool passingOn = !m_errorsToPassOn.empty();
    const ShellCommand::Streams ready =
        m_command.await({.input = !allWritten(),
                         .output = m_output.size() < maxOutputBytes,
                         .errors = !passingOn,
                         .ourErrors = passingOn},
                        std::clamp(deadline - now(), Duration::zero(), longestPumpWait));
    if (ready.input) {
        write({});
    }
    if (ready.output) {
        m_command.readOutput(m_output);
    }
    if (ready.ourErrors || (ready.errors && readErrors())) {
        passErrorsOn();
    }
}

bool ChildProcess::readErrors() {
    const std::size_t count = m_command.readErrors(m_errorsToPassOn);
    m_errorTail.append(m_errorsToPassOn, m_errorsToPassOn.size() - count);
    m_errorTail.erase(0, m_errorTail.size() - std::min(m_errorTail.size(), keptErrorBytes));
    return count > 0;
}

void ChildProcess::passErrorsOn() {
    m_errorsToPassOn.erase(0, offerToStandardError(m_errorsToPassOn, m_beforeErrors));
}

void ChildProcess::kill() {
    m_command.kill();
    // More than a pipe holds, but not for ever: something that left the group may still be writing.
    constexpr int mostReads = 64;
    for (int reads = 0; reads < mostReads && readErrors(); ++reads) {
    }
    passErrorsOn();
}

} // namespace mazerace::io
