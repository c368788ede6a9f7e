#include "client/bot/RaceRun.hpp"
#include "client/bot/Reports.hpp"
#include "client/bot/scenario/ScenarioReports.hpp"
#include "common/io/files/Files.hpp"
#include "common/io/process/System.hpp"

#include <cstdio>

namespace mazerace::client {
namespace {

/// Runs the races or the scenarios, and reports on them. `unfinished` gives the reports of a run that never ends.
template <typename Unfinished, typename Run>
int runAndReport(const BotOptions& options, const Unfinished& unfinished, const Run& run) {
    const auto writeJUnit = [&, startedAt = io::unixTime()](const auto& reports) {
        return io::writeFile(options.junit, asJUnit(reportsAsSuites(reports, options),
                                                    io::toString(options.server->addresses.front()), startedAt));
    };
    // This proves the path, and a run that is killed then leaves a failure rather than an older success.
    // A pipe can take only one report.
    if (std::error_code missing; !options.junit.empty() && !std::filesystem::is_other(options.junit, missing)) {
        if (const Result<> written = writeJUnit(unfinished("the run began, but did not end")); !written) {
            return cli::complain(botProgram, "--junit: " + written.error().message, cli::exitBadInput);
        }
    }

    const auto reports = run();
    const Result<> written = options.junit.empty() ? Result<>() : writeJUnit(reports);
    const int status = announce(reports, options);
    if (std::ferror(stdout) != 0) {
        return cli::complain(botProgram, "cannot write to stdout", cli::exitFailure);
    }
    return written ? status : cli::complain(botProgram, "--junit: " + written.error().message, cli::exitFailure);
}

int run(int argc, const char* const* argv) {
    BotOptions options;
    if (const std::optional<int> status = parseBotFlags(argc, argv, options)) {
        return *status;
    }
    const Result<std::vector<Scenario>> scenarios = readScenarios(options.scripts);
    if (!scenarios) {
        return cli::complain(botProgram, scenarios.error().message, cli::exitBadInput);
    }
    io::raiseOpenFileLimit();
    io::EventLoop loop;
    loop.stopOnSignals();
    if (scenarios->empty()) {
        return runAndReport(
            options, [&](const char* problem) { return allFailed(options, problem); },
            [&] { return options.load ? runLoad(options, loop) : runRaces(options, loop); });
    }
    return runAndReport(
        options, [&](const char* problem) { return allFailed(*scenarios, problem); },
        [&] {
            return runScenarios(*scenarios, options, loop, [&](const auto& report) { printProgress(report, options); });
        });
}

} // namespace
} // namespace mazerace::client

int main(int argc, char** argv) {
    using namespace mazerace;
    return cli::guard(client::botProgram, [&] { return client::run(argc, argv); });
}
