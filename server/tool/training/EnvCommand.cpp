#include "server/tool/training/EnvCommand.hpp"

#include "common/io/process/Daemon.hpp"
#include "server/tool/Output.hpp"
#include "server/tool/training/EnvRequests.hpp"

namespace mazerace::tool {
namespace {

constexpr int mostRepeat = secondsToTicks(10);
constexpr int mostEnvSteps = 1'000'000'000;

/// False at the end of stdin. Of a line that is too long it keeps only enough to show that.
bool readRequest(std::string& line) {
    line.clear();
    for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
        if (byte == EOF) {
            return !line.empty();
        }
        if (line.size() <= maxRequestBytes) {
            line += static_cast<char>(byte);
        }
    }
    return true;
}

} // namespace

EnvCommand::EnvCommand(cli::CommandLine& line)
    : m_line(line.command("env", "Trains agents: takes reset and step on stdin, and replies on stdout", examples)) {
    m_line.option(
        "--players LIST",
        [this](const std::string& list) { return addSimPlayers(list, ExternalBots::Agents, m_options.players); },
        "Up to 64, by seat, with commas between: agent, or a skill as for sim (default: one agent)");
    m_line.option("--repeat TICKS", cli::integer(m_options.repeat, 1, mostRepeat),
                  "How long a step holds its actions (default 1)");
    m_line.option("--max-steps N", cli::integer(m_options.maxSteps, 1, mostEnvSteps),
                  "Truncates an episode after so many (default: never)");
    m_match.addTo(m_line);
}

int EnvCommand::run() const {
    const Result<MatchOptions> matchOptions = m_match.load();
    if (!matchOptions) {
        return cli::complain(program, matchOptions.error().message, cli::exitBadInput);
    }
    EnvOptions options = m_options;
    options.match = *matchOptions;
    if (options.players.empty()) {
        options.players.emplace_back();
    }
    if (std::ranges::all_of(options.players, [](const SimPlayer& player) { return player.skill.has_value(); })) {
        return cli::complain(program, "--players needs an agent, as in agent,normal", cli::exitBadInput);
    }
    io::outliveOutput();

    EnvRequests requests(std::move(options));
    for (std::string line; readRequest(line);) {
        if (const int status = deliver(requests.reply(line)); status != cli::exitSuccess) {
            return status;
        }
    }
    return cli::exitSuccess;
}

} // namespace mazerace::tool
