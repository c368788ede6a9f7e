// The turns between the game and a bot's program: one observation, then one answer. A program that breaks them, in any
// way, is ended at once and has a fault from then on.
#pragma once

#include "common/bots/BotAnswer.hpp"
#include "common/io/process/ChildProcess.hpp"

namespace mazerace::exec {

constexpr std::size_t maxCommandBytes = 16 * 1024;
constexpr int maxThinkLimitMs = 3'600'000;

/// Added to the think limit for the first answer.
constexpr Duration timeToStart = 10s;

/// From the end of its stdin until a program is killed.
constexpr Duration timeToExit = 5s;

struct Program {
    std::string command; ///< For /bin/sh.
    std::optional<int> thinkLimitMs;
};

/// Says what is wrong with a command that came from a flag.
Result<> checkCommand(std::string_view command);

/// All of it is safe for a terminal.
struct Fault {
    std::string cause;                  ///< One line, which starts with the command.
    std::vector<std::string> errorTail; ///< The last lines of its stderr.

    /// The tail, indented under a heading, with line breaks. Empty if there is none.
    std::string details() const;
};

class BotProcess {
public:
    /// Starts the program. See ChildProcess for `beforeErrors`.
    explicit BotProcess(Program program, std::function<void()> beforeErrors = {});

    /// Only while no answer is due.
    void ask(std::string_view observation);

    /// Gives the answer once it has come. It may return before the deadline; by default it does not wait at all.
    std::optional<bots::BotAnswer> listen(Time deadline = {});

    /// While an answer is due.
    std::optional<Time> askedAt() const { return m_askedAt; }
    std::int64_t answers() const { return m_answers; }

    /// Closes its stdin. The destructor then gives it what is left of timeToExit.
    void hangUp();

    /// `what` follows the command in the fault's cause.
    void fail(const std::string& what);
    const std::optional<Fault>& fault() const { return m_fault; }

private:
    std::optional<bots::BotAnswer> takeLine(std::size_t length);
    void failAtLine(std::string_view line, std::string_view problem);
    void failBeforeLine(const std::string& what);
    void checkAlive(const std::optional<io::ChildProcess::Ending>& ending);

    Program m_program;
    std::unique_ptr<io::ChildProcess> m_child;
    std::optional<Time> m_askedAt;
    std::optional<Time> m_outputClosedAt;
    std::int64_t m_answers = 0;
    std::string m_lastLine;
    std::optional<Fault> m_fault;
    bool m_hungUp = false;
};

} // namespace mazerace::exec
