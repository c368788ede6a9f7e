#include "client/bot/BotOptions.hpp"

#include "client/profile/Identity.hpp"
#include "common/base/Text.hpp"
#include "common/cli/ConfigFile.hpp"
#include "common/cli/Flags.hpp"
#include "common/io/process/System.hpp"

namespace mazerace::client {
namespace {

constexpr int mostBots = 4096;

cli::FlagReader readSeconds(std::optional<double>& target) {
    return [&target](const std::string& text) {
        return cli::parseNumber(text, 0.1, 1e7).map([&](double seconds) { target = seconds; });
    };
}

Result<> readSkills(const std::string& text, std::vector<bots::Skill>& skills) {
    skills.clear();
    for (const std::string& name : cli::splitList(text + ',')) {
        Result<> read = cli::named(skills.emplace_back(), bots::skillNames, &bots::SkillName::skill).read(name);
        if (!read) {
            return read;
        }
    }
    return skills.size() > mostBots ? failure("there are more than 4096 skills") : Result<>();
}

/// Empty if the flags go together.
std::string_view findConflict(const BotOptions& options) {
    if (!options.server) {
        return "--connect HOST[:PORT] is needed (see --help)";
    }
    if (options.fingerprint && !options.server->fingerprint.empty() &&
        options.fingerprint != options.server->fingerprint) {
        return "--fingerprint is not the one in the invite";
    }
    if (!options.scripts.empty() && (options.count || !options.hello.name.empty() || options.matches ||
                                     options.seconds || options.hello.spectate || options.limits.any())) {
        return "a --script has its own bots and checks, so it goes with none of --count, --name, --matches, "
               "--duration, --spectate, --must-finish, --max-corrections and --max-ping";
    }
    if (options.cup && (!options.scripts.empty() || !options.hello.room.empty() || options.matches || options.seconds ||
                        options.hello.spectate)) {
        return "--cup picks the rooms and when to stop, so it goes with none of --room, --matches, --duration, "
               "--spectate and --script";
    }
    if (options.load && (!options.seconds || !options.skills.empty() || options.command || options.matches ||
                         options.hello.spectate || options.events || options.faults.any() || options.isTest())) {
        return "--load needs --duration, and only makes traffic: it goes with no skill, program, check or bad link, "
               "and none of --matches, --spectate and --events";
    }
    if (options.hello.spectate && (options.limits.mustFinish || options.limits.corrections)) {
        return "--must-finish and --max-corrections are for racers, not for --spectate";
    }
    if (options.command && (!options.skills.empty() || options.hello.spectate)) {
        return "--exec goes with neither --skill nor --spectate";
    }
    if (options.count && *options.count < std::ssize(options.skills)) {
        return "--skill lists more skills than --count has bots";
    }
    if (options.thinkLimitMs && !options.command) {
        return "--think-limit is for the program of --exec";
    }
    if (options.seconds && options.timeout && *options.timeout <= *options.seconds) {
        return "--timeout must be longer than --duration";
    }
    return {};
}

} // namespace

BotSetup BotOptions::setupOf(std::size_t index, const std::string& name, const Destination& destination) const {
    const std::string who = scripts.empty() ? std::to_string(index) : foldCase(name);
    Random keys = identity ? Random(toHex(identity->secret), "bot " + who) : Random(io::entropy());
    BotSetup setup{.client = {destination, hello},
                   .identity = identity && index == 0 && scripts.empty() ? *identity : net::makeKeyPair(keys),
                   .faults = faults,
                   .skill = skills.empty() ? bots::Skill::Normal : skills[index % skills.size()],
                   .program = command ? std::optional(exec::Program{*command, thinkLimitMs}) : std::nullopt,
                   .onEvent = events ? printEvent : nullptr,
                   .cup = cup};
    setup.client.hello.name = name;
    setup.client.destination.fingerprint = fingerprint ? fingerprint : destination.fingerprint;
    return setup;
}

std::optional<int> parseBotFlags(int argc, const char* const* argv, BotOptions& options) {
    cli::CommandLine line(
        botProgram, "Races bots against a server, with the real client and no window.",
        "  mazerace-bot --connect 127.0.0.1:7460 --count 4 --skill expert --matches 1 --json\n"
        "  mazerace-bot --connect localhost --duration 60 --latency 150 --jitter 20 --loss 5\n"
        "  mazerace-bot --connect localhost --exec 'python3 examples/bot.py'\n"
        "  mazerace-bot --connect localhost --skill expert,easy --events\n"
        "  mazerace-bot --connect localhost --cup --count 24\n"
        "  mazerace-bot --connect localhost --script examples/scenarios --junit bots.xml\n"
        "  mazerace-bot --connect localhost --must-finish --max-ping 80 --timeout 600 --junit bots.xml");
    std::string identityFile;
    line.option("--connect HOST[:PORT]", cli::server(options.server), "The server, or a mazerace:// invite");
    line.option("--count N", cli::integer(options.count, 1, mostBots), "How many bots (default: one for each skill)");
    line.option("--name NAME", cli::text(options.hello.name, protocol::maxNameCharacters),
                "Numbered if there are several (default Bot)");
    line.option("--identity FILE", cli::path(identityFile),
                "Keeps the bots' key, and is made if need be (default: new players in each run)");
    line.option("--room NAME", cli::text(options.hello.room, protocol::maxNameCharacters),
                "The room to join or make (default: any)");
    line.option("--password TEXT", cli::secret(options.hello.password, protocol::maxPasswordBytes),
                "The server's password");
    line.option(
        "--fingerprint HEX",
        [&](const std::string& text) {
            return cli::parseFingerprint(text).map([&](const std::string& hex) { options.fingerprint = hex; });
        },
        "Joins only a server with this key (default: any)");
    line.option(
        "--skill SKILL,...", [&](const std::string& text) { return readSkills(text, options.skills); },
        "easy, normal, expert, blind, tail or wander; the bots take several in turn (default normal)");
    line.option(
        "--exec COMMAND",
        [&](const std::string& text) { return exec::checkCommand(text).map([&] { options.command = text; }); },
        "A program that plays in place of a skill, by JSON lines. Each bot runs its own");
    line.option("--think-limit MS", cli::integer(options.thinkLimitMs, 1, exec::maxThinkLimitMs),
                "Fails if that program takes longer over an answer (default: no limit)");
    line.option("--matches N", cli::integer(options.matches, 1, 1'000'000), "Stops after N matches (default 1)");
    line.option("--duration SECONDS", readSeconds(options.seconds), "Stops after this long instead");
    line.flag("--load", options.load, "Sends the traffic of wanderers for far less CPU, and checks nothing");
    line.flag("--cup", options.cup, "Signs up for the server's next cup, and stops when that has ended");
    line.flag("--spectate", options.hello.spectate, "Watches instead of racing");
    line.option("--caster-token TEXT", cli::secret(options.hello.casterToken, protocol::maxPasswordBytes),
                "The server's token, for watching live");
    line.flag("--json", options.json, "Prints one JSON object for each bot, or for each step of a scenario");
    line.flag("--events", options.events, "Prints a JSON line for each thing that happens to a bot, as it happens");
    cli::addFaultFlags(line, options.faults);
    line.group("Checks");
    line.option(
        "--script FILE", [&](const std::string& text) { return cli::path(options.scripts.emplace_back()).read(text); },
        "Plays a scenario, or each in a folder. It may be given again");
    addLimitFlags(line, options.limits);
    line.option("--timeout SECONDS", readSeconds(options.timeout), "Fails if the run is not over by then");
    line.option("--junit FILE", cli::path(options.junit), "Writes the outcome as JUnit XML, whatever it is");

    if (const std::optional<int> status = line.parse(argc, argv)) {
        return status;
    }
    if (const std::string_view conflict = findConflict(options); !conflict.empty()) {
        return cli::complain(botProgram, conflict, cli::exitBadInput);
    }
    if (!identityFile.empty()) {
        const Result<net::KeyPair> identity = loadIdentityFile(identityFile);
        if (!identity) {
            return cli::complain(botProgram, "--identity: " + identity.error().message, cli::exitBadInput);
        }
        options.identity = *identity;
    }
    greetAsInvited(options.hello, *options.server);
    options.count = options.count.value_or(std::max(1, static_cast<int>(options.skills.size())));
    if (options.cup) {
        options.hello.browse = true;
        options.hello.ready = false;
    } else if (!options.seconds) {
        options.matches = options.matches.value_or(1);
    }
    return std::nullopt;
}

} // namespace mazerace::client
