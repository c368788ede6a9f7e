#include "client/bot/RaceRun.hpp"

#include "client/bot/BotGroup.hpp"
#include "client/bot/LoadBot.hpp"
#include "client/bot/Reports.hpp"
#include "common/base/Text.hpp"
#include "common/io/process/System.hpp"

#include <fmt/core.h>

#include <cstdio>

namespace mazerace::client {
namespace {

std::string botName(const BotOptions& options, int index) {
    const std::string suffix = options.count > 1 ? fmt::format(" {}", index + 1) : "";
    const std::string name = options.hello.name.empty() ? "Bot" : options.hello.name;
    return cleanText(name, protocol::maxNameCharacters - suffix.size()) + suffix;
}

Result<> startBots(const BotOptions& options, BotGroup& group) {
    const Result<Destination> destination = DestinationLookup(*options.server).wait();
    if (!destination) {
        return tl::make_unexpected(destination.error());
    }
    if (options.skills == std::vector{bots::Skill::Wander}) {
        group.runAsCrowd();
    }
    for (int index = 0; index < options.count; ++index) {
        BotSetup setup = options.setupOf(static_cast<std::size_t>(index), botName(options, index), *destination);
        if (!options.cup) { // Or they would race again in the final's room.
            setup.client.readyAgainAfter = 0s;
        }
        setup.matches = options.matches;
        if (const Result<NetworkBot*> bot = group.add(setup); !bot) {
            return tl::make_unexpected(bot.error());
        }
    }
    return {};
}

} // namespace

std::vector<BotReport> allFailed(const BotOptions& options, const std::string& problem) {
    std::vector<BotReport> reports;
    for (int index = 0; index < options.count; ++index) {
        const std::string name = botName(options, index);
        reports.push_back({.name = name, .askedName = name, .problem = problem});
    }
    return reports;
}

std::vector<BotReport> runRaces(const BotOptions& options, io::EventLoop& loop) {
    BotGroup group(loop, io::now(), options.timeout);
    if (const Result<> started = startBots(options, group); !started) {
        return allFailed(options, started.error().message);
    }
    const Result<> ran = group.runUntil([&, start = io::now()] {
        return (options.seconds && toSeconds(io::now() - start) >= *options.seconds) ||
               std::ranges::all_of(group.bots(), &NetworkBot::done);
    });
    std::vector<BotReport> reports;
    for (NetworkBot& bot : group.bots()) {
        if (!ran && options.isTest()) {
            bot.cutShort(ran.error().message);
        }
        bot.requireMatchSeen();
        bot.stop();
        reports.push_back(bot.report());
    }
    return reports;
}

std::vector<BotReport> runLoad(const BotOptions& options, io::EventLoop& loop) {
    const Result<Destination> destination = DestinationLookup(*options.server).wait();
    if (!destination) {
        return allFailed(options, destination.error().message);
    }
    std::deque<LoadBot> bots;
    for (int index = 0; index < options.count; ++index) {
        const BotSetup setup = options.setupOf(static_cast<std::size_t>(index), botName(options, index), *destination);
        if (const Result<> opened = bots.emplace_back(setup).open(loop); !opened) {
            return allFailed(options, opened.error().message);
        }
    }
    const Time start = io::now();
    Time next = start;
    // Each has a frame as often as it may send.
    for (std::size_t frame = 0;
         toSeconds(next - start) < *options.seconds && !loop.stopped() && !std::ranges::all_of(bots, &LoadBot::done);
         ++frame) {
        for (std::size_t index = frame % inputSendTicks; index < bots.size(); index += inputSendTicks) {
            bots[index].update();
        }
        next = std::max(next + ticksToDuration(1), io::now());
        io::sleepUntil(next);
        if (frame % (ticksPerSecond / 4) == 0) {
            loop.runUntil(next); // For the signals. It looks at every socket too, so it is done seldom.
        }
    }
    std::vector<BotReport> reports;
    std::ranges::transform(bots, std::back_inserter(reports), &LoadBot::stop);
    return reports;
}

int announce(const std::vector<BotReport>& reports, const BotOptions& options) {
    std::map<std::string, int> problems;
    for (const BotReport& report : reports) {
        if (!report.problem.empty() && !report.fault) {
            ++problems[report.problem];
        }
    }
    const bool raced =
        std::ranges::any_of(reports, [](const BotReport& report) { return report.network.snapshots > 0; });
    const bool faulty = std::ranges::any_of(reports, [](const BotReport& report) { return report.fault.has_value(); });
    if (options.json || (!options.events && (raced || (problems.empty() && !faulty)))) {
        fmt::print("{}", options.json ? reportsAsJson(reports, options.limits) : reportsAsTable(reports));
        static_cast<void>(std::fflush(stdout)); // In a pipeline's log, the verdict then comes last.
    }
    int status = cli::exitSuccess;
    for (const auto& [problem, count] : problems) {
        const std::string share = options.count > 1 ? fmt::format(" ({} of {} bots)", count, *options.count) : "";
        status = cli::complain(botProgram, problem + share, cli::exitFailure);
    }
    for (const BotReport& report : reports) {
        if (report.fault) {
            status = cli::complain(botProgram, report.problem, cli::exitFailure);
            fmt::print(stderr, "{}", report.fault->details());
        }
        for (const Check& check : judge(report, options.limits)) {
            // Where the run itself failed, that is why a check is undecided, and it has been said.
            if (check.outcome == Check::Outcome::Failed ||
                (check.outcome == Check::Outcome::Undecided && report.problem.empty())) {
                status = cli::complain(botProgram, fmt::format("\"{}\" failed {}", report.name, check.message),
                                       cli::exitFailure);
            }
        }
    }
    return status;
}

} // namespace mazerace::client
