#include "server/ops/admin/AdminOutput.hpp"

#include "common/base/Dates.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <functional>
#include <map>

namespace mazerace::server::admin {
namespace {

using Row = std::vector<std::string>;

std::string cell(const Json& value) {
    if (value.is_boolean()) {
        return value.get<bool>() ? "yes" : "no";
    }
    const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
    return text.empty() || value.is_null() ? "-" : text;
}

std::string inColumns(const std::vector<Row>& rows, Columns columns) {
    std::string table;
    if (columns == Columns::Dotted) {
        for (const Row& row : rows) {
            table += fmt::format("{}\n", fmt::join(row, " · "));
        }
        return table;
    }
    std::vector<std::size_t> widths(rows.front().size());
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            // What padding to a known width adds shows how wide the text is on a screen.
            const std::string& text = row[column];
            const std::size_t bound = 2 * text.size();
            widths[column] = std::max(widths[column], bound + text.size() - fmt::formatted_size("{:{}}", text, bound));
        }
    }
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

std::string statusTable(const Json& status, Columns columns) {
    std::vector<Row> rows;
    for (const auto& field : status.items()) {
        std::string label = field.key();
        std::ranges::replace(label, '_', ' ');
        rows.push_back({label, cell(field.value())});
    }
    return inColumns(rows, columns);
}

std::string playersTable(const Json& players, Columns columns) {
    std::vector<Row> rows{{"NAME", "IDENTITY", "ADDRESS", "ROOM", "BOT", "SPECTATOR", "RTT"}};
    for (const Json& player : players) {
        rows.push_back({cell(player.at("name")), cell(player.at("identity")), cell(player.at("address")),
                        cell(player.at("room")), cell(player.at("bot")), cell(player.value("spectator", false)),
                        cell(player.at("rtt_ms")) + " ms"});
    }
    return players.empty() ? "Nobody is connected.\n" : inColumns(rows, columns);
}

std::string moment(const Json& time, const char* otherwise) {
    return time.is_null() ? otherwise : momentOf(time.get<std::int64_t>());
}

std::string joined(const Json& texts, const char* otherwise) {
    return texts.empty() ? otherwise : fmt::format("{}", fmt::join(texts.get<std::vector<std::string>>(), ", "));
}

std::string endOf(const Json& ban) {
    constexpr int restOfMinute = 59; // So that it is over at the time that is shown.
    const Json until = ban.value("until", Json());
    return until.is_null() ? "" : momentOf(until.get<std::int64_t>() + restOfMinute);
}

std::string terms(const Json& ban) {
    return endOf(ban).empty() ? "for good" : "until " + endOf(ban);
}

std::string bansTable(const Json& bans, bool ofMutes, Columns columns) {
    std::vector<Row> rows{{ofMutes ? "MUTED" : "BANNED", "NAME", "WHEN", "REASON"}};
    for (const Json& ban : bans) {
        rows.push_back({targetOf(ban), cell(ban.at("name")),
                        moment(ban.at("since"), "configured") + (endOf(ban).empty() ? "" : ", until " + endOf(ban)),
                        cell(ban.at("reason"))});
    }
    return bans.empty() ? fmt::format("Nobody is {}.\n", ofMutes ? "muted" : "banned") : inColumns(rows, columns);
}

std::string historyTable(const Json& answer, Columns columns) {
    std::vector<Row> rows{{"WHEN", "BY", "ACT", "NAME", "TARGET", "REASON"}};
    for (const Json& act : answer.at("acts")) {
        rows.push_back({moment(act.at("at"), ""),
                        act.at("by").is_null() ? "the host" : '"' + cell(act.at("by_name")) + '"',
                        cell(act.at("act")) + (act.at("until").is_null() ? "" : " " + terms(act)), cell(act.at("name")),
                        cell(act.at("target")), cell(act.at("reason"))});
    }
    return rows.size() > 1 ? inColumns(rows, columns) : "There is nothing on record.\n";
}

std::string whoisTable(const Json& player, Columns columns) {
    std::vector<Row> rows{
        {"identity", cell(player.at("identity"))},
        {"names", joined(player.at("names"), "none known")},
        {"last seen", player.at("connected") == true ? "connected now" : moment(player.at("last_seen"), "not lately")},
        {"addresses", joined(player.at("addresses"), "none kept")}};
    for (const auto& [key, label] : {std::pair("ban", "banned"), {"mute", "muted"}}) {
        if (const Json& ban = player.at(key); !ban.is_null()) {
            rows.push_back({label, fmt::format("{}: {}", terms(ban), cell(ban.at("reason")))});
        }
    }
    for (const Json& line : player.at("chat")) {
        rows.push_back({"said", fmt::format("{} [{}] {}: {}", moment(line.at("at"), ""), cell(line.at("room")),
                                            cell(line.at("name")), cell(line.at("text")))});
    }
    return inColumns(rows, columns);
}

std::string cupTable(const Json& cup, Columns columns) {
    const auto words = [](const Json& name) {
        std::string text = cell(name);
        std::ranges::replace(text, '_', ' ');
        return text;
    };
    std::vector<Row> rows{{"RANK", "NAME", "SEED", "ROOM", "POINTS", "OUTCOME"}};
    for (const Json& row : cup.at("table")) {
        rows.push_back({cell(row.at("rank")), cell(row.at("name")), cell(row.at("seed")), cell(row.at("room")),
                        cell(row.at("points")), words(row.at("outcome"))});
    }
    const std::string note = cup.at("note").is_null() ? "" : " (" + cell(cup.at("note")) + ")";
    const std::string start = cell(cup.at("starts_at")); // As in the API: "2026-03-14T09:26:53Z".
    return fmt::format("{}: {}{}, with {}. Planned for {} {} UTC.\n{}", cell(cup.at("name")), words(cup.at("stage")),
                       note, counted(rows.size() - 1, "entrant", "entrants"), start.substr(0, 10), start.substr(11, 5),
                       rows.size() > 1 ? inColumns(rows, columns) : "");
}

std::string reloadReport(const Json& answer) {
    std::string text = fmt::format("Reloaded, with {} and {}.\n", counted(answer.at("rooms"), "own room", "own rooms"),
                                   counted(answer.at("maps"), "map", "maps"));
    for (const Json& warning : answer.at("warnings")) {
        text += fmt::format("Warning: {}\n", cell(warning));
    }
    const Json& restart = answer.at("needs_restart");
    return text + (restart.empty() ? "" : fmt::format("These need a restart: {}.\n", joined(restart, "")));
}

std::string drainReport(const Json& answer) {
    if (answer.contains("set_aside")) {
        return fmt::format("The server has stopped, with {} set aside for its next start.\n",
                           counted(answer.at("set_aside"), "result", "results"));
    }
    return answer.contains("stopped") ? "The server has stopped.\n"
                                      : fmt::format("Draining, with {} still running.\n",
                                                    counted(answer.at("matches_running"), "match", "matches"));
}

std::string seasonReport(const Json& answer, Columns columns) {
    if (!answer.contains("seasons")) {
        return fmt::format("Archived the season \"{}\". Ratings and records start afresh.\n", cell(answer.at("name")));
    }
    std::vector<Row> rows{{"SEASON", "ENDED", "LAST MATCH"}};
    for (const Json& season : answer.at("seasons")) {
        rows.push_back({cell(season.at("name")), moment(season.at("ended_at"), ""), cell(season.at("last_match"))});
    }
    return rows.size() > 1 ? inColumns(rows, columns) : "No season has been archived.\n";
}

std::string forgetReport(const Json& answer) {
    std::string text = fmt::format("Forgot {}, who was in {} and {}.\n", whom(answer),
                                   counted(answer.at("matches"), "match", "matches"),
                                   counted(answer.at("replays_rewritten"), "replay", "replays"));
    if (const Json& removed = answer.at("replays_removed"); removed != 0) {
        text += fmt::format("Removed {}.\n", counted(removed, "damaged replay", "damaged replays"));
    }
    for (const auto& [key, noun] : {std::pair("still_banned", "ban"), {"still_muted", "mute"}}) {
        if (answer.at(key) == true) {
            text += fmt::format("Their {} still holds. It keeps their identity, but no name.\n", noun);
        }
    }
    for (const Json& address : answer.at("banned_addresses")) {
        text += fmt::format("The ban on {} still holds. It keeps that address, but not their name.\n", cell(address));
    }
    text += "They may still be in:\n";
    for (const Json& place : answer.at("not_reached")) {
        text += fmt::format("  {}\n", cell(place));
    }
    return text;
}

std::string ended(const Json& answer) {
    return counted(answer.at("disconnected"), "connection", "connections");
}

} // namespace

std::string putInWords(const std::string& command, const Json& answer, Columns columns) {
    const std::map<std::string, std::function<std::string()>> wordings{
        {"players", [&] { return playersTable(answer.at("players"), columns); }},
        {"bans", [&] { return bansTable(answer.at("bans"), false, columns); }},
        {"mutes", [&] { return bansTable(answer.at("mutes"), true, columns); }},
        {"history", [&] { return historyTable(answer, columns); }},
        {"reports", [&] { return historyTable(answer, columns); }},
        {"whois", [&] { return whoisTable(answer, columns); }},
        {"kick", [&] { return fmt::format("Kicked {}, which ended {}.\n", whom(answer), ended(answer)); }},
        {"ban",
         [&] {
             return fmt::format("Banned {}{}, which ended {}.\n", whom(answer),
                                answer.value("until", Json()).is_null() ? "" : " " + terms(answer), ended(answer));
         }},
        {"unban", [&] { return fmt::format("Unbanned {}.\n", whom(answer)); }},
        {"mute", [&] { return fmt::format("Muted {} {}.\n", whom(answer), terms(answer)); }},
        {"unmute", [&] { return fmt::format("Unmuted {}.\n", whom(answer)); }},
        {"report",
         [&] { return fmt::format("Your report of \"{}\" is with the moderators.\n", cell(answer.at("name"))); }},
        {"say", [&] { return fmt::format("Said to {}.\n", counted(answer.at("players"), "player", "players")); }},
        {"start", [&] { return fmt::format("Started the match in {}.\n", cell(answer.at("room"))); }},
        {"reload", [&] { return reloadReport(answer); }},
        {"season", [&] { return seasonReport(answer, columns); }},
        {"forget", [&] { return forgetReport(answer); }},
        {"drain", [&] { return drainReport(answer); }},
        {cancelDrainCommand,
         [&] {
             return answer.value("cancelled", false) ? "The drain is cancelled.\n" : "The server was not draining.\n";
         }},
        {"backup",
         [&] { return fmt::format("Wrote {} bytes to {}\n", cell(answer.at("bytes")), cell(answer.at("path"))); }}};
    if (const auto wording = wordings.find(command); wording != wordings.end()) {
        return wording->second();
    }
    if (command == "cup-start" && answer.at("stage") == "signing_up") { // The draw waits for the ratings to be read.
        return "Sign-up has closed, and the first round is being drawn.\n";
    }
    return command.starts_with("cup") ? cupTable(answer, columns) : statusTable(answer, columns);
}

} // namespace mazerace::server::admin
