#include "client/bot/Reports.hpp"

#include <fmt/core.h>

#include <cmath>

namespace mazerace::client {
namespace {

double toTenths(double value) {
    return std::round(value * 10) / 10;
}

long bytesPerSecond(const BotReport& report) {
    return std::lround(static_cast<double>(report.network.bytesIn) / std::max(report.seconds, 0.1));
}

Json checkAsJson(const Check& check) {
    return {{"outcome", nameOf(check.outcome)},
            {"limit", check.limit},
            {"measured", check.measured ? Json(*check.measured) : Json()},
            {"unit", check.unit},
            {"message", check.message}};
}

std::string sightingsAsTable(const std::vector<BotReport>& reports) {
    std::string table;
    if (const std::optional<protocol::Results>& results = reports.front().seen->results) {
        constexpr auto row = "{:>5}  {:<24}  {:>6}  {:>6}\n";
        table = fmt::format(row, "Place", "Racer", "Points", "Floors");
        for (const auto& [racer, standing] : results->rows) {
            table += fmt::format(row, standing.place, racer.name, standing.points, standing.floorsFinished);
        }
        table += '\n';
    }
    constexpr auto row = "{:<24}  {:>7}  {:>6}  {:>8}  {:>6}  {:>7}  {:>10}\n";
    table += fmt::format(row, "Spectator", "Matches", "Floors", "Finishes", "Frames", "Ping ms", "Bytes/s in");
    for (const BotReport& report : reports) {
        table += fmt::format(row, report.name, report.seen->matches, report.seen->floors, report.seen->finishes,
                             report.network.snapshots, std::lround(report.network.pingMs), bytesPerSecond(report));
    }
    return table;
}

} // namespace

std::vector<TestSuite> reportsAsSuites(const std::vector<BotReport>& reports, const BotOptions& options) {
    using Outcome = TestCase::Outcome;
    TestSuite suite{botProgram};
    for (const BotReport& report : reports) {
        suite.seconds = std::max(suite.seconds, report.seconds);
        suite.cases.push_back({report.askedName + ": run", report.seconds,
                               report.problem.empty() ? Outcome::Passed : Outcome::Undecided, "run", report.problem,
                               report.fault ? report.fault->errorTail : std::vector<std::string>()});
        for (const Check& check : judge(report, options.limits)) {
            suite.cases.push_back({report.askedName + ": " + check.name, 0, check.outcome, check.name, check.message});
        }
    }
    return {suite};
}

std::string reportsAsJson(const std::vector<BotReport>& reports, const RunLimits& limits) {
    std::string lines;
    for (const BotReport& report : reports) {
        Json line{{"name", report.name},
                  {"place", report.place ? Json(*report.place) : Json()},
                  {"points", report.points},
                  {"floors_finished", report.floorsFinished},
                  {"snapshots", report.network.snapshots},
                  {"corrections", report.network.corrections},
                  {"tiles_known", report.tilesKnown},
                  {"bytes_in", report.network.bytesIn},
                  {"bytes_out", report.network.bytesOut},
                  {"seconds", toTenths(report.seconds)},
                  {"rtt_ms", toTenths(report.network.pingMs)},
                  {"match_id", report.savedAs ? Json(*report.savedAs) : Json()},
                  {"seed_check", nameOf(report.seedCheck)},
                  {"floors_raced", report.floorsRaced},
                  {"rtt_p95_ms", report.ping95Ms ? Json(*report.ping95Ms) : Json()},
                  {"identity", report.identity.empty() ? Json() : Json(report.identity)},
                  {"skill", report.skill.empty() ? Json() : Json(report.skill)}};
        if (const std::optional<Sightings>& seen = report.seen) {
            line.update({{"matches_seen", seen->matches},
                         {"floors_seen", seen->floors},
                         {"finishes_seen", seen->finishes},
                         {"results", seen->results ? standingsAsJson(*seen->results) : Json()}});
        }
        for (const Check& check : judge(report, limits)) {
            line["checks"][check.name] = checkAsJson(check);
        }
        if (!report.problem.empty()) {
            line["error"] = report.problem;
        }
        if (report.fault) {
            line["stderr"] = report.fault->errorTail;
        }
        if (report.skill == "load") { // It measures neither.
            line["points"] = line["corrections"] = nullptr;
        }
        lines += asLine(line) + '\n';
    }
    return lines;
}

std::string reportsAsTable(std::vector<BotReport> reports) {
    if (reports.front().seen) {
        return sightingsAsTable(reports);
    }
    std::ranges::stable_sort(reports, std::less<>(),
                             [](const BotReport& report) { return report.place.value_or(maxSeats + 1); });
    constexpr auto row = "{:>5}  {:<24}  {:>6}  {:>6}  {:>11}  {:>7}  {:>10}\n";
    std::string table = fmt::format(row, "Place", "Name", "Points", "Floors", "Corrections", "Ping ms", "Bytes/s in");
    for (const BotReport& report : reports) {
        const NetworkView& network = report.network;
        const bool measured = report.skill != "load";
        table += fmt::format(row, report.place ? std::to_string(*report.place) : "-", report.name,
                             measured ? std::to_string(report.points) : "-", report.floorsFinished,
                             measured ? fmt::format("{}/{}", network.corrections, network.snapshots) : "-",
                             std::lround(network.pingMs), bytesPerSecond(report));
    }
    return table;
}

} // namespace mazerace::client
