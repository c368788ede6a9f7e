#include "server/tool/sim/SimCommand.hpp"

#include "common/base/Dates.hpp"
#include "common/cli/Flags.hpp"
#include "common/io/files/Files.hpp"
#include "common/io/process/Daemon.hpp"
#include "common/io/process/System.hpp"
#include "common/io/process/Terminal.hpp"
#include "common/replay/ReplayCompression.hpp"
#include "server/tool/Output.hpp"
#include "server/tool/sim/SimReports.hpp"

#include <fmt/core.h>

namespace mazerace::tool {
namespace {

constexpr int mostSimMatches = 1'000'000;

std::string replayNameOf(const SimMatch& match) {
    std::string name = match.mode + '-';
    for (const char byte : match.seed) {
        const bool plain =
            (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9') || byte == '-';
        if (plain || name.back() != '_') {
            name += plain ? byte : '_';
        }
    }
    return name + replay::fileExtension;
}

} // namespace

SimCommand::SimCommand(cli::CommandLine& line)
    : m_line(line.command("sim", "Plays whole matches between bots, in lockstep, as fast as they run", examples)) {
    m_line.option(
        "--players LIST",
        [this](const std::string& list) { return addSimPlayers(list, ExternalBots::Programs, m_options.players); },
        "Up to 64, by seat, with commas between: easy, normal, expert, blind, tail, wander or exec:COMMAND. "
        "May be repeated");
    m_line.option("--matches N", cli::integer(m_options.matches, 1, mostSimMatches), "How many to play (default 1)");
    m_line.option("--record DIR", cli::path(m_options.recordIn), "Saves a replay of each match there");
    m_line.option("--think-limit MS", cli::integer(m_options.thinkLimitMs, 1, exec::maxThinkLimitMs),
                  "Fails if a COMMAND takes longer over an answer (default: waits for ever)");
    m_line.flag("--json", m_json, "Prints one JSON object for each match, and no summary");
    m_line.flag("--daily", m_daily, "Plays today's daily maze");
    m_match.addTo(m_line);
}

Result<> SimCommand::publish(const SimMatch& match, SimRunner& runner) const {
    const auto warn = [&](const std::string& text) {
        runner.hideProgress();
        cli::complain(program, text, cli::exitSuccess);
    };
    if (!m_options.recordIn.empty()) {
        const std::filesystem::path wanted = std::filesystem::path(m_options.recordIn) / replayNameOf(match);
        const Result<std::filesystem::path> saved = io::writeUnderFreeName(wanted, asText(match.replay));
        if (!saved) {
            return tl::make_unexpected(saved.error());
        }
        if (*saved != wanted) {
            warn(fmt::format("{} is there already, so this replay is {}", wanted.string(), saved->string()));
        }
        if (match.replayCutShort) {
            warn(fmt::format("{} is cut short: the match was longer than a replay may be", saved->string()));
        }
    }
    if (!m_json) {
        return {};
    }
    runner.hideProgress();
    return print(simMatchAsJson(match, m_options.players) + '\n');
}

int SimCommand::run() const {
    const Result<MatchOptions> matchOptions =
        m_daily ? m_match.loadDaily(m_line, dateOf(io::unixTime())) : m_match.load();
    if (!matchOptions) {
        return cli::complain(program, matchOptions.error().message, cli::exitBadInput);
    }
    if (m_options.players.empty()) {
        return cli::complain(program, "sim needs --players, such as expert,normal (see --help)", cli::exitBadInput);
    }
    SimOptions options = m_options;
    options.match = *matchOptions;
    if (!m_options.recordIn.empty()) {
        if (const Result<> writable = io::requireWritableFolder(m_options.recordIn); !writable) {
            return cli::complain(program, writable.error().message, cli::exitFailure);
        }
    }
    io::outliveOutput();
    io::noteInterrupts();

    SimSummary summary;
    std::optional<SimFailure> failed;
    const Time start = io::now();
    Duration taken{};
    {
        // The programs have had their last word by the end of this block, so nothing comes between our lines.
        SimRunner runner(std::move(options));
        for (int played = 0; played < m_options.matches && !failed; ++played) {
            const tl::expected<SimMatch, SimFailure> match = runner.playNext();
            if (!match) {
                failed = match.error();
                break;
            }
            summary.add(*match);
            taken = io::now() - start;
            if (const Result<> published = publish(*match, runner); !published) {
                failed = {published.error().message, {}};
            }
        }
    }
    if (const Result<> printed = print(m_json ? "" : summary.asTable(m_options.players, taken)); !printed && !failed) {
        failed = {printed.error().message, {}};
    }
    if (!failed) {
        return cli::exitSuccess;
    }
    cli::complain(program, failed->cause, cli::exitFailure);
    io::writeToStandardError(failed->details);
    return cli::exitFailure;
}

} // namespace mazerace::tool
