#include "server/app/AdminCli.hpp"

#include "common/cli/Flags.hpp"
#include "server/app/ServerOptions.hpp"
#include "server/ops/admin/AdminClient.hpp"
#include "server/storage/SeasonStore.hpp"

#include <fmt/core.h>

namespace mazerace::server {

namespace {

constexpr std::size_t longestTarget = 100;

} // namespace

AdminCli::AdminCli(cli::CommandLine& line)
    : m_line(line.command("admin", "Talks to the running server, which it finds by the same --data-dir or --config",
                          "  mazerace-server admin players\n"
                          "  mazerace-server admin --data-dir /var/lib/mazerace kick Ada --reason \"Be kind\"\n"
                          "  mazerace-server admin status --json")) {
    m_line.flag("--json", m_json, "Prints one JSON object a line");
    add("status", "Shows how the server is doing", {"--json"});
    add("players", "Lists who is connected", {"--json"});
    addModeration();
    add("start", "Begins a room's match with whoever is there", {"\"Heat A\""})
        .argument("ROOM", cli::text(m_request.target, longestTarget), "May be left out if only one is waiting");
    addCup();
    const auto readSeasonName = [this](const std::string& word) {
        return cli::text(m_request.target, storage::SeasonStore::maxNameCharacters)(word).and_then(
            [&] { return m_request.target.empty() ? failure("a season's name cannot be blank") : Result<>{}; });
    };
    add("season", "Archives the ratings and records under a name, and starts afresh", {"\"Spring 2026\"", "--json"})
        .argument("NAME", readSeasonName, "For the season that ends. Without it, the archived ones are listed");
    add("reload", "Applies the config file and the maps folder, and drops nobody", {"--json"});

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

void AdminCli::addModeration() {
    const cli::FlagReader address = cli::text(m_address, longestTarget);
    const cli::FlagReader reason = cli::text(m_request.text, protocol::maxReasonCharacters);
    const cli::FlagReader span = cli::duration(m_request.seconds, protocol::maxCommandSeconds);
    const auto* const spanHelp = "Such as 30m, 12h or 7d (default: for good)";
    const auto forPlayer = [this](const std::string& name, const std::string& summary,
                                  const std::vector<std::string>& examples) {
        cli::CommandLine line = add(name, summary, examples);
        line.argument("PLAYER", cli::text(m_request.target, longestTarget),
                      "A name, an identity, or its first 4 or more digits");
        return line;
    };

    forPlayer("whois", "Shows a player's names, identity, addresses and recent chat, even after they have left",
              {"Ada", "192.0.2.7"});
    forPlayer("kick", "Disconnects a player, who may come back", {"Ada --reason \"Be kind\""})
        .option("--reason TEXT", reason, "Shown to the player");

    cli::CommandLine ban = forPlayer("ban", "Disconnects a player and keeps that identity out",
                                     {"Ada --for 7d --reason Spam", "--address Ada", "--address 192.0.2.7"});
    ban.option("--address IP|PLAYER", address, "Bans everyone at an address instead; for IPv6, its /64");
    ban.option("--for TIME", span, spanHelp);
    ban.option("--reason TEXT", reason, "Shown to the player");
    forPlayer("unban", "Lifts a ban", {"Ada", "--address 192.0.2.7"})
        .option("--address IP|PLAYER", address, "Lifts the ban on an address");

    cli::CommandLine mute = forPlayer("mute", "Stops a player from chatting", {"Ada --for 30m --reason Spam"});
    mute.option("--for TIME", span, spanHelp);
    mute.option("--reason TEXT", reason, "Shown to the player");
    forPlayer("unmute", "Lifts a mute", {"Ada"});

    add("bans", "Lists the bans", {"--json"});
    add("mutes", "Lists the mutes", {"--json"});
    for (const auto& [name, summary] : {std::pair("history", "Lists what was done and by whom, newest first"),
                                        {"reports", "Lists the players' reports, newest first"}}) {
        forPlayer(name, summary, {"--json", "Ada"})
            .option("--limit N", cli::integer(m_request.limit, 1, 10'000), "How many (default 50)");
    }
    forPlayer("forget", "Removes a player from the database and the replays. It cannot be undone", {"Ada", "8eb87619"});
}

void AdminCli::addCup() {
    cli::CommandLine cup = add("cup", "Shows the cup's table, or opens, starts or cancels it",
                               {"open \"Friday cup\" --in 30m --floors 3", "start", "--json"});
    cup.argument("ACTION", cli::choice(m_cupAction, {"show", "open", "start", "cancel"}),
                 "show (the default), open, cancel, or start, which ends the wait for the draw or a round");
    cup.argument("NAME", cli::text(m_request.target, protocol::maxServerNameCharacters),
                 "For open. A [[cup]] of that name in the config gives the defaults");
    cup.option("--in TIME", cli::duration(m_request.seconds, protocol::maxCommandSeconds),
               "How long sign-up lasts (default 15m)");
    cup.option("--mode NAME", cli::choice(m_request.mode, listedModeNames()), "The game (default: the server's)");
    cup.option("--floors N", cli::integer(m_request.floors, 0, maxFloors), "In each match");
    cup.option("--heat-size N", cli::integer(m_request.heatSize, 2, maxSeats),
               "The most racers in a heat or the final (default 8)");
    cup.option("--advance N", cli::integer(m_request.advance, 1, maxSeats / 2), "From each heat (default 2)");
    cup.option("--check-in TIME", cli::duration(m_request.checkInSeconds, protocol::maxCommandSeconds),
               "How long a round waits for its racers (default 2m)");
    cup.option("--reason TEXT", cli::text(m_request.text, protocol::maxReasonCharacters), "For cancel");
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
    const std::set<std::string> forOnePlayer{"whois", "kick", "mute", "unmute", "forget"};
    if (forOnePlayer.contains(command) && m_request.target.empty()) {
        return failure(command + " needs a PLAYER");
    }
    if (command == "cup") {
        return settleCup();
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

Result<> AdminCli::settleCup() {
    const admin::AdminRequest& given = m_request;
    if (m_cupAction != "open" && (!given.target.empty() || !given.mode.empty() || given.seconds || given.floors ||
                                  given.heatSize || given.advance || given.checkInSeconds)) {
        return failure("a name and the cup's options go only with cup open");
    }
    m_request.command += m_cupAction == "show" ? "" : "-" + m_cupAction;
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
