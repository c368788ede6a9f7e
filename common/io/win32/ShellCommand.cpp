#include "common/io/process/ShellCommand.hpp"

#include "common/io/process/System.hpp"
#include "common/io/win32/Pipe.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

namespace mazerace::io {
namespace {

/// Gives the end that is the child's, which waits as programs expect.
Handle openPipe(std::optional<Pipe>& ours, bool childReads) {
    const std::string name = Pipe::newName();
    ours.emplace(Pipe::serve(name, childReads ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND));
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    const DWORD access = childReads ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    return owned(::CreateFileW(Pipe::pathOf(name).c_str(), access, 0, &inherited, OPEN_EXISTING, 0, nullptr));
}

/// It inherits the three streams and nothing else, and has a hidden console of its own, which Ctrl-C does not reach.
bool spawnSuspended(const std::string& command, std::array<HANDLE, 3> streams, PROCESS_INFORMATION& made) {
    SIZE_T size = 0;
    ::InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<char> list(size);
    STARTUPINFOEXW start{.StartupInfo = {.cb = sizeof start,
                                         .dwFlags = STARTF_USESTDHANDLES,
                                         .hStdInput = streams[0],
                                         .hStdOutput = streams[1],
                                         .hStdError = streams[2]},
                         .lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(list.data())};
    ::InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size);
    ::UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                static_cast<void*>(streams.data()), sizeof streams, nullptr, nullptr);
    const std::wstring shell = widen(environment("ComSpec").value_or(R"(C:\Windows\System32\cmd.exe)"));
    std::wstring line = widen(fmt::format(R"(cmd /d /s /c "{}")", command)); // With /s, only the outer quotes go.
    return ::CreateProcessW(shell.c_str(), line.data(), nullptr, nullptr, TRUE,
                            CREATE_SUSPENDED | CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT, nullptr, nullptr,
                            &start.StartupInfo, &made) != 0;
}

/// All that is in it ends with its last handle, however this process ends.
Handle newJob() {
    Handle job(::CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{
        .BasicLimitInformation = {.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION}};
    ::SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

std::size_t readWaiting(std::optional<Pipe>& from, std::string& into) {
    const std::optional<std::size_t> count = from ? from->read(into) : std::nullopt;
    if (!count) {
        from.reset();
    }
    return count.value_or(0);
}

} // namespace

struct ShellCommand::State {
    Handle job = newJob();
    Handle process; ///< None once it has been killed.
    std::optional<Pipe> input;
    std::optional<Pipe> output;
    std::optional<Pipe> errors;
};

ShellCommand::ShellCommand() : m_state(std::make_unique<State>()) {}

ShellCommand::~ShellCommand() = default;

Result<> ShellCommand::start(const std::string& command) {
    const std::array streams{openPipe(m_state->input, true), openPipe(m_state->output, false),
                             openPipe(m_state->errors, false)};
    PROCESS_INFORMATION made{};
    if (std::ranges::count(streams, Handle()) > 0 ||
        !spawnSuspended(command, {streams[0].get(), streams[1].get(), streams[2].get()}, made)) {
        return failure(lastError().message());
    }
    m_state->process.reset(made.hProcess);
    const Handle thread(made.hThread);
    ::AssignProcessToJobObject(m_state->job.get(), made.hProcess); // Before it can start anything.
    ::ResumeThread(thread.get());
    return {};
}

std::size_t ShellCommand::write(std::string_view bytes) {
    return m_state->input ? m_state->input->write(bytes).value_or(bytes.size()) : bytes.size();
}

void ShellCommand::closeInput() {
    m_state->input.reset();
}

std::size_t ShellCommand::readOutput(std::string& into) {
    return readWaiting(m_state->output, into);
}

std::size_t ShellCommand::readErrors(std::string& into) {
    return readWaiting(m_state->errors, into);
}

bool ShellCommand::outputClosed() const {
    return !m_state->output;
}

// No call waits, so trying a stream that is not ready costs little, and all that were wanted are given back.
ShellCommand::Streams ShellCommand::await(Streams wanted, Duration patience) {
    std::vector<HANDLE> events{::GetCurrentProcess()}; // Never set. Windows cannot wait for nothing.
    if (wanted.input && m_state->input) {
        events.push_back(m_state->input->writable());
    }
    if (wanted.output && m_state->output) {
        events.push_back(m_state->output->readable());
    }
    if (wanted.errors && m_state->errors) {
        events.push_back(m_state->errors->readable());
    }
    ::WaitForMultipleObjects(static_cast<DWORD>(events.size()), events.data(), FALSE,
                             wanted.ourErrors ? 0 : millisecondsOf(patience));
    return wanted;
}

std::optional<ShellCommand::Ending> ShellCommand::ending() const {
    if (!m_state->process) {
        return Ending{0, "Killed"};
    }
    if (::WaitForSingleObject(m_state->process.get(), 0) != WAIT_OBJECT_0) {
        return std::nullopt;
    }
    DWORD status = 0;
    ::GetExitCodeProcess(m_state->process.get(), &status);
    const bool crashed = status >> 28U == 0xc; // The exception's code is the status.
    return crashed ? Ending{0, fmt::format("exception {:#x}", status)} : Ending{static_cast<int>(status), {}};
}

void ShellCommand::kill() {
    if (const Handle process = std::move(m_state->process)) {
        ::TerminateJobObject(m_state->job.get(), 1);
        ::TerminateProcess(process.get(), 1); // In case it could not join the job.
        ::WaitForSingleObject(process.get(), INFINITE);
    }
}

} // namespace mazerace::io
