#include "server/ops/admin/AdminOutput.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace mazerace::server::admin {
namespace {

using Row = std::vector<std::string>;

std::string cell(const Json& value) {
    if (value.is_boolean()) {
        return value.get<bool>() ? "yes" : "no";
    }
    const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
    return text.empty() ? "-" : text;
}

std::string inColumns(const std::vector<Row>& rows) {
    std::vector<std::size_t> widths(rows.front().size());
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            // What padding to a known width adds shows how wide the text is on a screen.
            const std::string& text = row[column];
            const std::size_t bound = 2 * text.size();
            widths[column] = std::max(widths[column], bound + text.size() - fmt::formatted_size("{:{}}", text, bound));
        }
    }
    std::string table;
    for (const Row& row : rows) {
        for (std::size_t column = 0; column + 1 < row.size(); ++column) {
            table += fmt::format("{:{}}  ", row[column], widths[column]);
        }
        table += row.back() + '\n';
    }
    return table;
}

std::string counted(const Json& count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", count.dump(), count == 1 ? one : many);
}

std::string targetOf(const Json& ban) {
    return ban.value("identity", ban.value("address", ""));
}

std::string whom(const Json& answer) {
    const std::string name = answer.value("name", "");
    return name.empty() ? targetOf(answer) : fmt::format("{} \"{}\"", targetOf(answer), name);
}

std::string statusTable(const Json& status) {
    std::vector<Row> rows;
    for (const auto& field : status.items()) {
        std::string label = field.key();
        std::ranges::replace(label, '_', ' ');
        rows.push_back({label, cell(field.value())});
    }
    return inColumns(rows);
}

std::string playersTable(const Json& players) {
    std::vector<Row> rows{{"NAME", "IDENTITY", "ADDRESS", "ROOM", "BOT", "SPECTATOR", "RTT"}};
    for (const Json& player : players) {
        rows.push_back({cell(player.at("name")), cell(player.at("identity")), cell(player.at("address")),
                        cell(player.at("room")), cell(player.at("bot")), cell(player.value("spectator", false)),
                        cell(player.at("rtt_ms")) + " ms"});
    }
    return players.empty() ? "Nobody is connected.\n" : inColumns(rows);
}

std::string bansTable(const Json& bans) {
    std::vector<Row> rows{{"BANNED", "NAME", "SINCE", "REASON"}};
    for (const Json& ban : bans) {
        const Json& since = ban.at("since");
        rows.push_back({targetOf(ban), cell(ban.at("name")),
                        since.is_null() ? "configured"
                                        : fmt::format("{:%Y-%m-%d %H:%M} UTC", fmt::gmtime(since.get<std::time_t>())),
                        cell(ban.at("reason"))});
    }
    return bans.empty() ? "Nobody is banned.\n" : inColumns(rows);
}

} // namespace

std::string putInWords(const std::string& command, const Json& answer) {
    if (command == "players") {
        return playersTable(answer.at("players"));
    }
    if (command == "bans") {
        return bansTable(answer.at("bans"));
    }
    if (command == "kick" || command == "ban") {
        return fmt::format("{} {}, which ended {}.\n", command == "kick" ? "Kicked" : "Banned", whom(answer),
                           counted(answer.at("disconnected"), "connection", "connections"));
    }
    if (command == "unban") {
        return fmt::format("Unbanned {}.\n", whom(answer));
    }
    if (command == "say") {
        return fmt::format("Said to {}.\n", counted(answer.at("players"), "player", "players"));
    }
    if (command == cancelDrainCommand) {
        return answer.value("cancelled", false) ? "The drain is cancelled.\n" : "The server was not draining.\n";
    }
    if (command == "drain" && answer.contains("set_aside")) {
        return fmt::format("The server has stopped, with {} set aside for its next start.\n",
                           counted(answer.at("set_aside"), "result", "results"));
    }
    if (command == "drain") {
        return answer.contains("stopped") ? "The server has stopped.\n"
                                          : fmt::format("Draining, with {} still running.\n",
                                                        counted(answer.at("matches_running"), "match", "matches"));
    }
    if (command == "backup") {
        return fmt::format("Wrote {} bytes to {}\n", cell(answer.at("bytes")), cell(answer.at("path")));
    }
    return statusTable(answer);
}

} // namespace mazerace::server::admin
