#include "client/bot/Reports.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace mazerace::client {
namespace {

using Json = nlohmann::ordered_json;

double toTenths(double value) {
    return std::round(value * 10) / 10;
}

Json checkAsJson(const Check& check) {
    return {{"outcome", nameOf(check.outcome)},
            {"limit", check.limit},
            {"measured", check.measured ? Json(*check.measured) : Json()},
            {"unit", check.unit},
            {"message", check.message}};
}

} // namespace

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
                  {"rtt_p95_ms", report.ping95Ms ? Json(*report.ping95Ms) : Json()}};
        for (const Check& check : judge(report, limits)) {
            line["checks"][check.name] = checkAsJson(check);
        }
        if (!report.problem.empty()) {
            line["error"] = report.problem;
        }
        if (report.fault) {
            line["stderr"] = report.fault->errorTail;
        }
        lines += line.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
    }
    return lines;
}

std::string reportsAsTable(std::vector<BotReport> reports) {
    std::ranges::stable_sort(reports, std::less<>(),
                             [](const BotReport& report) { return report.place.value_or(maxSeats + 1); });
    constexpr auto row = "{:>5}  {:<24}  {:>6}  {:>6}  {:>11}  {:>7}  {:>10}\n";
    std::string table = fmt::format(row, "Place", "Name", "Points", "Floors", "Corrections", "Ping ms", "Bytes/s in");
    for (const BotReport& report : reports) {
        const NetworkView& network = report.network;
        table += fmt::format(row, report.place ? std::to_string(*report.place) : "-", report.name, report.points,
                             report.floorsFinished, fmt::format("{}/{}", network.corrections, network.snapshots),
                             std::lround(network.pingMs),
                             std::lround(static_cast<double>(network.bytesIn) / std::max(report.seconds, 0.1)));
    }
    return table;
}

} // namespace mazerace::client
