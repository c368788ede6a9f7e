#include "server/app/AdminCli.hpp"

#include "common/cli/Flags.hpp"
#include "server/app/ServerOptions.hpp"
#include "server/ops/admin/AdminClient.hpp"

#include <fmt/core.h>

namespace mazerace::server {

AdminCli::AdminCli(cli::CommandLine& line)
    : m_line(line.command("admin", "Talks to the running server, which it finds by the same --data-dir or --config",
                          "  mazerace-server admin players\n"
                          "  mazerace-server admin --data-dir /var/lib/mazerace kick Ada --reason \"Be kind\"\n"
                          "  mazerace-server admin status --json")) {
    constexpr std::size_t longestTarget = 100;
    const cli::FlagReader target = cli::text(m_request.target, longestTarget);
    const cli::FlagReader address = cli::text(m_address, longestTarget);
    const cli::FlagReader reason = cli::text(m_request.text, protocol::maxReasonCharacters);
    const auto* const who = "A name, an identity, or its first 4 or more digits";
    m_line.flag("--json", m_json, "Prints one JSON object a line");

    add("status", "Shows how the server is doing", {"--json"});
    add("players", "Lists who is connected", {"--json"});

    cli::CommandLine kick = add("kick", "Disconnects a player, who may come back", {"Ada --reason \"Be kind\""});
    kick.argument("PLAYER", target, who);
    kick.option("--reason TEXT", reason, "Shown to the player");

    cli::CommandLine ban = add("ban", "Disconnects a player and keeps that identity out",
                               {"Ada --reason Spam", "--address Ada", "--address 192.0.2.7"});
    ban.argument("PLAYER", target, who);
    ban.option("--address IP|PLAYER", address, "Bans everyone at an address instead; for IPv6, its /64");
    ban.option("--reason TEXT", reason, "Kept with the ban");

    cli::CommandLine unban = add("unban", "Lifts a ban", {"Ada", "--address 192.0.2.7"});
    unban.argument("PLAYER", target, who);
    unban.option("--address IP|PLAYER", address, "Lifts the ban on an address");

    add("bans", "Lists the bans", {"--json"});

    const auto addWord = [this](const std::string& word) -> Result<> {
        m_request.text += word + ' ';
        return {};
    };
    add("say", "Sends a line of chat to everyone", {"Restarting at noon"})
        .argument("TEXT", addWord, "Up to 200 characters", true);

    cli::CommandLine drain = add("drain", "Stops the server once the running matches have ended",
                                 {"--wait", "--wait --deadline 300", "--cancel"});
    drain.flag("--wait", m_request.wait, "Returns only when it has stopped");
    drain.option(
        "--deadline SECONDS", cli::integer(m_request.deadlineSeconds, 0, admin::maxDrainSeconds),
        fmt::format("Matches still running then are stopped and stored (default {})", admin::usualDrainSeconds));
    drain.flag("--cancel", m_cancel, "Ends a drain, so that the server goes on");

    add("backup", "Copies the database while play goes on, without the key", {"friday.db"})
        .argument("PATH", cli::path(m_backupPath), "A file that does not exist yet");
}

cli::CommandLine AdminCli::add(const std::string& name, const std::string& summary,
                               const std::vector<std::string>& examples) {
    std::string lines;
    for (const std::string& example : examples) {
        lines += fmt::format("{}  {} admin {} {}", lines.empty() ? "" : "\n", program, name, example);
    }
    return m_commands.emplace_back(name, m_line.command(name, summary, lines)).second;
}

Result<> AdminCli::settle() {
    std::string names;
    for (const auto& [name, line] : m_commands) {
        names += (names.empty() ? "" : ", ") + name;
        m_request.command = line.chosen() ? name : m_request.command;
    }
    const std::string& command = m_request.command;
    if (command.empty()) {
        return failure("admin needs a command: " + names);
    }
    if (command == "say") {
        return cli::text(m_request.text, protocol::maxChatCharacters)(m_request.text);
    }
    if (command == "backup" && m_backupPath.empty()) {
        return failure("backup needs a PATH");
    }
    if (command == "kick" && m_request.target.empty()) {
        return failure("kick needs a PLAYER");
    }
    if ((command == "ban" || command == "unban") && m_request.target.empty() == m_address.empty()) {
        return failure(command + " needs either a PLAYER or --address");
    }
    if (m_cancel) {
        if (m_request.wait || m_request.deadlineSeconds) {
            return failure("--cancel goes with neither --wait nor --deadline");
        }
        m_request.command = admin::cancelDrainCommand;
    }
    if (!m_address.empty()) {
        m_request.byAddress = true;
        m_request.target = m_address;
    }
    return {};
}

int AdminCli::run(const std::filesystem::path& dataFolder) {
    if (const Result<> settled = settle(); !settled) {
        return cli::complain(program, settled.error().message + " (see --help)", cli::exitBadInput);
    }
    const admin::Style style = m_json ? admin::Style::JsonLines : admin::Style::Readable;
    const auto print = [](const std::string& lines) {
        fmt::print("{}", lines);
        static_cast<void>(std::fflush(stdout));
    };
    const Result<> done = m_request.command == "backup" ? admin::backUp(dataFolder, m_backupPath, style, print)
                                                        : admin::ask(dataFolder, m_request, style, print);
    return done ? cli::exitSuccess : cli::complain(program, done.error().message, cli::exitFailure);
}

} // namespace mazerace::server
