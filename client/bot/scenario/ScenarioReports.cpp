#include "client/bot/scenario/ScenarioReports.hpp"

#include "common/base/Text.hpp"

#include <fmt/core.h>

#include <cstdio>

namespace mazerace::client {
namespace {

using Outcome = TestCase::Outcome;

constexpr std::size_t longestReportLine = 1000;

TestSuite suiteOf(const ScenarioReport& report) {
    TestSuite suite{report.scenario->name, report.seconds};
    for (const ScenarioStep& step : report.scenario->steps) {
        suite.cases.push_back({fmt::format("line {}: {}", step.line, step.source)});
    }
    suite.cases.push_back({"the end"});
    const std::size_t passed = report.stepSeconds.size();
    for (std::size_t index = 0; index < suite.cases.size(); ++index) {
        TestCase& test = suite.cases[index];
        test.seconds = index < passed ? report.stepSeconds[index] : 0;
        if (report.failure && index == passed) {
            test = {test.name, 0, Outcome::Failed, "step", report.failure->message, report.failure->came};
        } else if (index > passed) {
            test.outcome = Outcome::Skipped;
        }
    }
    return suite;
}

void printAsJson(const TestSuite& suite) {
    for (const TestCase& test : suite.cases) {
        Json line{{"scenario", suite.name}, {"step", test.name}, {"outcome", nameOf(test.outcome)}};
        if (test.outcome == Outcome::Failed) {
            line.update({{"error", test.message}, {"details", test.details}});
        }
        printEvent(line);
    }
}

} // namespace

std::vector<TestSuite> reportsAsSuites(const std::vector<ScenarioReport>& reports, const BotOptions& /*options*/) {
    std::vector<TestSuite> suites;
    std::ranges::transform(reports, std::back_inserter(suites), suiteOf);
    return suites;
}

void printProgress(const ScenarioReport& report, const BotOptions& options) {
    if (!options.json && !options.events) {
        fmt::print("{}  {}: {} of {} steps in {:.1f} s\n", report.failure ? "FAILED" : "passed",
                   cleanText(report.scenario->name, longestReportLine), report.stepSeconds.size(),
                   report.scenario->steps.size(), report.seconds);
        static_cast<void>(std::fflush(stdout));
    }
}

int announce(const std::vector<ScenarioReport>& reports, const BotOptions& options) {
    int status = cli::exitSuccess;
    for (const ScenarioReport& report : reports) {
        const TestSuite suite = suiteOf(report);
        if (options.json) {
            printAsJson(suite);
        }
        if (report.failure) {
            const TestCase& failed = suite.cases.at(report.stepSeconds.size());
            status = cli::complain(botProgram, report.scenario->path + ", " + failed.name, cli::exitFailure);
            fmt::print(stderr, "  {}\n", cleanText(failed.message, longestReportLine));
            for (const std::string& line : failed.details) {
                fmt::print(stderr, "  {}\n", cleanText(line, longestReportLine));
            }
        }
    }
    return status;
}

} // namespace mazerace::client
