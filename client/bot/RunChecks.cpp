#include "client/bot/RunChecks.hpp"

#include "common/base/Text.hpp"
#include "common/cli/Flags.hpp"

#include <fmt/core.h>

namespace mazerace::client {
namespace {

Result<> readCorrections(const std::string& given, RunLimits& limits) {
    constexpr std::size_t longest = 40;
    std::string text = cleanText(given, longest);
    limits.correctionsInPercent = text.ends_with('%');
    if (limits.correctionsInPercent) {
        text.pop_back();
        return cli::parseNumber(text, 0, 100).map([&](double percent) { limits.corrections = percent; });
    }
    const Result<int> count = cli::parseInteger(text, 0, 1'000'000'000);
    if (!count) {
        return failure(count.error().message + ", nor a share such as 0.5%");
    }
    limits.corrections = *count;
    return {};
}

Check checkFinishes(const BotReport& report) {
    Check check{.name = "must-finish", .unit = "unfinished_floors", .message = "--must-finish: "};
    if (report.floorsRaced == 0) {
        check.message += "no floor that it raced has ended";
        return check;
    }
    check.measured = report.floorsRaced - report.floorsFinished;
    check.message += fmt::format("it finished {} of {} floors", report.floorsFinished, report.floorsRaced);
    return check;
}

Check checkCorrections(const BotReport& report, double limit, bool inPercent) {
    Check check{.name = "max-corrections",
                .unit = inPercent ? "percent" : "corrections",
                .limit = limit,
                .message = fmt::format("--max-corrections {}{}: ", limit, inPercent ? "%" : "")};
    // Nobody moves in a countdown, so its snapshots prove nothing.
    if (!report.raced) {
        check.message += "it never raced";
        return check;
    }
    const auto count = static_cast<double>(report.network.corrections);
    const double percent = count * 100 / static_cast<double>(report.network.snapshots);
    check.measured = inPercent ? percent : count;
    check.message += fmt::format("{} of {} snapshots corrected it ({:.2f}%)", report.network.corrections,
                                 report.network.snapshots, percent);
    return check;
}

Check checkPing(const BotReport& report, int limitMs) {
    Check check{.name = "max-ping",
                .unit = "ms",
                .limit = static_cast<double>(limitMs),
                .measured = report.ping95Ms,
                .message = fmt::format("--max-ping {}: ", limitMs)};
    check.message += report.ping95Ms ? fmt::format("its ping was {} ms at the 95th percentile", *report.ping95Ms)
                                     : "it was connected for under a second";
    return check;
}

} // namespace

void addLimitFlags(cli::CommandLine& line, RunLimits& limits) {
    line.flag("--must-finish", limits.mustFinish, "Each bot must finish every floor that it races, and at least one");
    line.option(
        "--max-corrections N|N%", [&limits](const std::string& text) { return readCorrections(text, limits); },
        "The most snapshots that may correct a bot: a count, or a share");
    line.option("--max-ping MS", cli::integer(limits.pingMs, 1, 60'000),
                "The round trip that each bot must keep to for 95% of the run");
}

std::vector<Check> judge(const BotReport& report, const RunLimits& limits) {
    std::vector<Check> checks;
    if (limits.mustFinish) {
        checks.push_back(checkFinishes(report));
    }
    if (limits.corrections) {
        checks.push_back(checkCorrections(report, *limits.corrections, limits.correctionsInPercent));
    }
    if (limits.pingMs) {
        checks.push_back(checkPing(report, *limits.pingMs));
    }
    for (Check& check : checks) {
        if (!check.measured) {
            continue;
        }
        if (*check.measured > check.limit) {
            check.outcome = Check::Outcome::Failed;
        } else if (report.problem.empty()) {
            check.outcome = Check::Outcome::Passed;
        } else {
            check.message += ", but the run failed";
        }
    }
    return checks;
}

} // namespace mazerace::client
