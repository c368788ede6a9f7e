#include "client/bot/JUnit.hpp"
#include "client/bot/Reports.hpp"
#include "common/base/Text.hpp"
#include "common/cli/Flags.hpp"
#include "common/io/Files.hpp"
#include "common/io/System.hpp"

#include <fmt/core.h>

#include <cstdio>

namespace mazerace::client {
namespace {

constexpr auto program = "mazerace-bot";
constexpr int mostBots = 4096;

struct Options {
    std::optional<io::HostPort> server;
    std::optional<std::string> fingerprint;
    int count = 1;
    protocol::Hello hello{.name = "Bot", .ready = true, .bot = true};
    std::optional<bots::Skill> skill;
    std::optional<std::string> command;
    std::optional<int> thinkLimitMs;
    std::optional<int> matches;
    std::optional<double> seconds;
    net::Faults faults;
    bool json = false;
    RunLimits limits;
    std::optional<double> timeout;
    std::string junit;

    /// Then somebody relies on the exit status, and a run that was interrupted has proved nothing.
    bool isTest() const { return limits.any() || timeout || !junit.empty(); }

    /// Made-up delays end between frames, and a program must be shown each tick by itself.
    bool needsFineSteps() const { return faults.delay + faults.jitter > 0s || command; }

    /// Wanderers come in crowds. They cost less at 30 frames a second, and if they are not woken for each datagram.
    bool isCrowd() const { return skill == bots::Skill::Wander && !needsFineSteps(); }
};

cli::Reader readSeconds(std::optional<double>& target) {
    return [&target](const std::string& text) {
        return cli::parseNumber(text, 0.1, 1e7).map([&](double seconds) { target = seconds; });
    };
}

std::optional<int> parseFlags(int argc, const char* const* argv, Options& options) {
    cli::CommandLine line(
        program, "Races bots against a server, with the real client and no window.",
        "  mazerace-bot --connect 127.0.0.1:7460 --count 4 --skill expert --matches 1 --json\n"
        "  mazerace-bot --connect localhost --duration 60 --latency 150 --jitter 20 --loss 5\n"
        "  mazerace-bot --connect localhost --exec 'python3 examples/bot.py'\n"
        "  mazerace-bot --connect localhost --must-finish --max-ping 80 --timeout 600 --junit bots.xml");
    line.option("--connect HOST[:PORT]", cli::server(options.server), "The server");
    line.option("--count N", cli::integer(options.count, 1, mostBots), "How many bots (default 1)");
    line.option("--name NAME", cli::text(options.hello.name, protocol::maxNameCharacters),
                "Numbered if there are several (default Bot)");
    line.option("--room NAME", cli::text(options.hello.room, protocol::maxNameCharacters),
                "The room to join or make (default: any)");
    line.option("--password TEXT", cli::secret(options.hello.password, protocol::maxPasswordBytes),
                "The server's password");
    line.option(
        "--fingerprint HEX",
        [&](const std::string& text) {
            return cli::parseFingerprint(text).map([&](const std::string& hex) { options.fingerprint = hex; });
        },
        "Joins only a server with this key (default: any)");
    line.option("--skill SKILL", cli::named(options.skill, bots::skillNames, &bots::SkillName::skill),
                "easy, normal, expert, blind or wander (default normal)");
    line.option(
        "--exec COMMAND",
        [&](const std::string& text) { return exec::checkCommand(text).map([&] { options.command = text; }); },
        "A program that plays in place of a skill, by JSON lines. Each bot runs its own");
    line.option("--think-limit MS", cli::integer(options.thinkLimitMs, 1, exec::maxThinkLimitMs),
                "Fails if that program takes longer over an answer (default: no limit)");
    line.option("--matches N", cli::integer(options.matches, 1, 1'000'000), "Stops after N matches (default 1)");
    line.option("--duration SECONDS", readSeconds(options.seconds), "Stops after this long instead");
    line.flag("--spectate", options.hello.spectate, "Watches instead of racing");
    line.option("--caster-token TEXT", cli::secret(options.hello.casterToken, protocol::maxPasswordBytes),
                "The server's token, for watching live");
    line.flag("--json", options.json, "Prints one JSON object for each bot");
    cli::addFaultFlags(line, options.faults);
    line.group("Checks");
    addLimitFlags(line, options.limits);
    line.option("--timeout SECONDS", readSeconds(options.timeout), "Fails if the run is not over by then");
    line.option("--junit FILE", cli::path(options.junit), "Writes the outcome as JUnit XML, whatever it is");

    if (const std::optional<int> status = line.parse(argc, argv)) {
        return status;
    }
    if (!options.server) {
        return cli::complain(program, "--connect HOST[:PORT] is needed (see --help)", cli::exitBadInput);
    }
    if (options.hello.spectate && (options.limits.mustFinish || options.limits.corrections)) {
        return cli::complain(program, "--must-finish and --max-corrections are for racers, not for --spectate",
                             cli::exitBadInput);
    }
    if (options.command && (options.skill || options.hello.spectate)) {
        return cli::complain(program, "--exec goes with neither --skill nor --spectate", cli::exitBadInput);
    }
    if (options.thinkLimitMs && !options.command) {
        return cli::complain(program, "--think-limit is for the program of --exec", cli::exitBadInput);
    }
    if (options.seconds && options.timeout && *options.timeout <= *options.seconds) {
        return cli::complain(program, "--timeout must be longer than --duration", cli::exitBadInput);
    }
    if (!options.seconds) {
        options.matches = options.matches.value_or(1);
    }
    return std::nullopt;
}

std::string botName(const Options& options, int number) {
    const std::string suffix = options.count > 1 ? fmt::format(" {}", number) : "";
    return cleanText(options.hello.name, protocol::maxNameCharacters - suffix.size()) + suffix;
}

std::vector<BotReport> allFailed(const Options& options, const std::string& problem) {
    std::vector<BotReport> reports;
    for (int number = 1; number <= options.count; ++number) {
        const std::string name = botName(options, number);
        reports.push_back({.name = name, .askedName = name, .problem = problem});
    }
    return reports;
}

Result<std::vector<NetworkBot>> startBots(const Options& options, io::EventLoop& loop) {
    const Result<std::vector<Address>> addresses = io::resolve(*options.server);
    if (!addresses) {
        return tl::make_unexpected(addresses.error());
    }
    io::raiseOpenFileLimit();
    Random random(io::entropy());
    std::optional<exec::Program> player;
    if (options.command) {
        player = {*options.command, options.thinkLimitMs};
    }
    std::vector<NetworkBot> bots;
    for (int number = 1; number <= options.count; ++number) {
        ClientOptions client{{io::toString(*options.server), *addresses, options.fingerprint}, options.hello, 0s};
        client.hello.name = botName(options, number);
        auto link = SocketClient::open(loop, client, net::makeKeyPair(random), options.faults);
        if (!link) {
            return tl::make_unexpected(link.error());
        }
        if (options.isCrowd()) {
            (*link)->stampArrivals();
        }
        bots.emplace_back(std::move(*link), client.hello.name, options.skill.value_or(bots::Skill::Normal), player,
                          options.matches);
    }
    return bots;
}

void race(std::vector<NetworkBot>& bots, io::EventLoop& loop, const Options& options) {
    const Duration step = options.needsFineSteps() ? Duration(2ms) : ticksToDuration(1);
    const std::size_t shifts = options.isCrowd() ? inputSendTicks : 1;
    std::size_t shift = 0;
    const Time start = io::now();
    const auto past = [&](std::optional<double> seconds) {
        return seconds && toSeconds(io::now() - start) >= *seconds;
    };
    for (Time next = start; !past(options.seconds) && !std::ranges::all_of(bots, &NetworkBot::done);) {
        if (loop.stopped() || past(options.timeout)) {
            const std::string how = loop.stopped() ? "interrupted by a signal"
                                                   : fmt::format("timed out after {} s", options.timeout.value_or(0));
            if (options.isTest()) {
                std::ranges::for_each(bots, [&](NetworkBot& bot) { bot.cutShort(how); });
            }
            break;
        }
        for (std::size_t index = shift++ % shifts; index < bots.size(); index += shifts) {
            bots[index].update();
        }
        next = std::max(next + step, io::now());
        if (options.isCrowd()) {
            loop.dozeUntil(next);
        }
        loop.runUntil(next);
    }
    std::ranges::for_each(bots, &NetworkBot::stop);
}

std::vector<BotReport> runBots(const Options& options, io::EventLoop& loop) {
    Result<std::vector<NetworkBot>> bots = startBots(options, loop);
    if (!bots) {
        return allFailed(options, bots.error().message);
    }
    race(*bots, loop, options);
    std::vector<BotReport> reports;
    for (const NetworkBot& bot : *bots) {
        reports.push_back(bot.report());
    }
    return reports;
}

/// Prints the results, and a line for each thing that went wrong. Gives the exit status.
int announce(const std::vector<BotReport>& reports, const Options& options) {
    std::map<std::string, int> problems;
    for (const BotReport& report : reports) {
        if (!report.problem.empty() && !report.fault) {
            ++problems[report.problem];
        }
    }
    const bool raced =
        std::ranges::any_of(reports, [](const BotReport& report) { return report.network.snapshots > 0; });
    const bool faulty = std::ranges::any_of(reports, [](const BotReport& report) { return report.fault.has_value(); });
    if (options.json || raced || (problems.empty() && !faulty)) {
        fmt::print("{}", options.json ? reportsAsJson(reports, options.limits) : reportsAsTable(reports));
        static_cast<void>(std::fflush(stdout)); // In a pipeline's log, the verdict then comes last.
    }
    int status = cli::exitSuccess;
    for (const auto& [problem, count] : problems) {
        const std::string share = options.count > 1 ? fmt::format(" ({} of {} bots)", count, options.count) : "";
        status = cli::complain(program, problem + share, cli::exitFailure);
    }
    for (const BotReport& report : reports) {
        if (report.fault) {
            status = cli::complain(program, report.problem, cli::exitFailure);
            fmt::print(stderr, "{}", report.fault->details());
        }
        for (const Check& check : judge(report, options.limits)) {
            // Where the run itself failed, that is why a check is undecided, and it has been said.
            if (check.outcome == Check::Outcome::Failed ||
                (check.outcome == Check::Outcome::Undecided && report.problem.empty())) {
                status = cli::complain(program, fmt::format("\"{}\" failed {}", report.name, check.message),
                                       cli::exitFailure);
            }
        }
    }
    return status;
}

int run(int argc, const char* const* argv) {
    Options options;
    if (const std::optional<int> status = parseFlags(argc, argv, options)) {
        return *status;
    }
    io::EventLoop loop;
    loop.stopOnSignals();
    const auto writeJUnit = [&, startedAt = io::unixTime()](const std::vector<BotReport>& reports) {
        return io::writeFile(options.junit,
                             reportsAsJUnit(reports, options.limits, io::toString(*options.server), startedAt));
    };
    // This proves the path, and a run that is killed then leaves a failure rather than an older success.
    // A pipe can take only one report.
    if (std::error_code missing; !options.junit.empty() && !std::filesystem::is_other(options.junit, missing)) {
        if (const Result<> written = writeJUnit(allFailed(options, "the run began, but did not end")); !written) {
            return cli::complain(program, "--junit: " + written.error().message, cli::exitBadInput);
        }
    }

    const std::vector<BotReport> reports = runBots(options, loop);
    const Result<> written = options.junit.empty() ? Result<>() : writeJUnit(reports);
    const int status = announce(reports, options);
    return written ? status : cli::complain(program, "--junit: " + written.error().message, cli::exitFailure);
}

} // namespace
} // namespace mazerace::client

int main(int argc, char** argv) {
    using namespace mazerace;
    return cli::guard(client::program, [&] { return client::run(argc, argv); });
}
