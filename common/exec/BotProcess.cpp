#include "common/exec/BotProcess.hpp"

#include "common/base/Text.hpp"
#include "common/io/process/System.hpp"

#include <fmt/core.h>

namespace mazerace::exec {
namespace {

static_assert(bots::maxAnswerBytes < io::ChildProcess::maxOutputBytes, "or a long line would never be noticed");

constexpr std::size_t longestExcerpt = 200;
constexpr std::size_t tailLines = 20;

std::string excerpt(std::string_view text) {
    const std::string clean = cleanText(text, longestExcerpt);
    return clean == cleanText(text, longestExcerpt + 2) ? clean : clean + "...";
}

std::vector<std::string> lastLines(std::string_view text) {
    std::vector<std::string> lines;
    while (!text.empty() && lines.size() < tailLines) {
        const std::size_t lineBreak = text.rfind('\n');
        const bool first = lineBreak == std::string_view::npos;
        const std::string_view line = first ? text : text.substr(lineBreak + 1);
        if (const std::string clean = excerpt(line); !clean.empty()) {
            // A traceback is hard to read without its indents.
            lines.insert(lines.begin(),
                         std::string(std::min(line.find_first_not_of(' '), longestExcerpt), ' ') + clean);
        }
        text = text.substr(0, first ? 0 : lineBreak);
    }
    return lines;
}

} // namespace

Result<> checkCommand(std::string_view command) {
    if (command.find_first_not_of(" \t\r\n") == std::string_view::npos) {
        return failure("the command is empty");
    }
    if (command.size() > maxCommandBytes) {
        return failure(fmt::format("the command is longer than {} bytes", maxCommandBytes));
    }
    return {};
}

std::string Fault::details() const {
    std::string text = errorTail.empty() ? "" : "The end of its stderr:\n";
    for (const std::string& line : errorTail) {
        text += fmt::format("  | {}\n", line);
    }
    return text;
}

BotProcess::BotProcess(Program program, std::function<void()> beforeErrors) : m_program(std::move(program)) {
    if (auto child = io::ChildProcess::start(m_program.command, std::move(beforeErrors))) {
        m_child = std::move(*child);
    } else {
        fail("could not be started: " + child.error().message);
    }
}

void BotProcess::ask(std::string_view observation) {
    if (!m_fault && !m_hungUp) {
        m_child->write(observation);
        m_askedAt = io::now();
    }
}

std::optional<bots::BotAnswer> BotProcess::listen(Time deadline) {
    if (m_fault || m_hungUp) {
        return std::nullopt;
    }
    std::optional<Time> dueBy;
    if (m_askedAt && m_program.thinkLimitMs) {
        dueBy = *m_askedAt + std::chrono::milliseconds(*m_program.thinkLimitMs) + (m_answers == 0 ? timeToStart : 0s);
    }
    // Both are found out before reading, so that all that the program had said by then is heard.
    const bool overdue = dueBy && io::now() > *dueBy;
    const std::optional<io::ChildProcess::Ending> ending = m_child->ending();
    const std::string& output = m_child->output();
    const std::size_t sizeBefore = output.size();
    m_child->pump(ending ? Time() : std::min(deadline, dueBy.value_or(deadline)));

    const std::size_t length = std::min(output.find('\n'), output.size());
    if (length > bots::maxAnswerBytes) {
        failAtLine(output, fmt::format("is longer than {} bytes", bots::maxAnswerBytes));
    } else if (length < output.size() || (length > 0 && m_child->outputClosed())) {
        return takeLine(length);
    } else if (output.size() == sizeBefore) {
        checkAlive(ending);
    }
    if (overdue) {
        failBeforeLine(fmt::format("passed the think limit of {} ms{}", *m_program.thinkLimitMs,
                                   m_answers == 0 ? " and its time to start (does it flush stdout?)" : ""));
    }
    return std::nullopt;
}

std::optional<bots::BotAnswer> BotProcess::takeLine(std::size_t length) {
    std::string& output = m_child->output();
    m_lastLine.assign(output, 0, length);
    output.erase(0, length + 1);
    const Result<bots::BotAnswer> answer = bots::readAnswer(m_lastLine);
    if (!answer) {
        failAtLine(m_lastLine, "is " + answer.error().message);
        return std::nullopt;
    }
    if (!m_askedAt || !m_child->allWritten()) {
        failAtLine(m_lastLine, "answers no observation");
        return std::nullopt;
    }
    ++m_answers;
    m_askedAt.reset();
    if (const std::size_t next = output.find('\n'); next != std::string::npos) {
        failAtLine(std::string_view(output).substr(0, next), "answers no observation");
        return std::nullopt;
    }
    return *answer;
}

void BotProcess::checkAlive(const std::optional<io::ChildProcess::Ending>& ending) {
    // These are how the shell says that it cannot run or cannot find a command.
    constexpr int notRunnable = 126;
    constexpr int notFound = 127;
    if (!m_askedAt && m_answers > 0) {
        return; // It may leave once it has had the last word. If not, the next observation finds it out.
    }
    if (!ending) {
        if (m_child->outputClosed() && !m_outputClosedAt) {
            m_outputClosedAt = io::now(); // Most likely it is exiting, and its status will say more.
        } else if (m_outputClosedAt && io::now() > *m_outputClosedAt + timeToExit) {
            failBeforeLine("closed its stdout");
        }
    } else if (m_answers == 0 && (ending->status == notRunnable || ending->status == notFound)) {
        fail(fmt::format("could not be started (status {})", ending->status));
    } else if (ending->signal.empty()) {
        failBeforeLine(fmt::format("exited with status {}", ending->status));
    } else {
        failBeforeLine(fmt::format("was ended by a signal ({})", ending->signal));
    }
}

void BotProcess::failAtLine(std::string_view line, std::string_view problem) {
    const std::string shown = excerpt(line);
    fail(fmt::format("printed line {}, which {}: {}", m_answers + 1, problem, shown.empty() ? "(blank)" : shown));
}

void BotProcess::failBeforeLine(const std::string& what) {
    const std::string& begun = m_child->output();
    std::string context;
    if (!begun.empty()) {
        context = "; so far it has no line break after: " + excerpt(begun);
    } else if (m_answers > 0) {
        context = fmt::format("; line {} was: {}", m_answers, excerpt(m_lastLine));
    }
    fail(fmt::format("{} before printing line {}{}", what, m_answers + 1, context));
}

void BotProcess::fail(const std::string& what) {
    if (m_fault) {
        return;
    }
    m_askedAt.reset();
    m_fault = Fault{fmt::format("\"{}\" {}", excerpt(m_program.command), what), {}};
    if (m_child) {
        m_child->kill();
        m_fault->errorTail = lastLines(m_child->errorTail());
    }
}

void BotProcess::hangUp() {
    if (!std::exchange(m_hungUp, true) && !m_fault) {
        m_child->closeInput(timeToExit);
    }
}

} // namespace mazerace::exec
