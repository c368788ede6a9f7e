#include "client/bot/Reports.hpp"
#include "common/base/Text.hpp"
#include "common/cli/Flags.hpp"
#include "common/io/System.hpp"

#include <fmt/core.h>

namespace mazerace::client {
namespace {

constexpr auto program = "mazerace-bot";
constexpr int mostBots = 4096;

struct Options {
    std::optional<io::HostPort> server;
    std::optional<std::string> fingerprint;
    int count = 1;
    protocol::Hello hello{.name = "Bot", .ready = true, .bot = true};
    bots::Skill skill = bots::Skill::Normal;
    std::optional<int> matches;
    std::optional<double> seconds;
    net::Faults faults;
    bool json = false;
};

std::optional<int> parseFlags(int argc, const char* const* argv, Options& options) {
    cli::CommandLine line(program, "Races bots against a server, with the real client and no window.",
                          "  mazerace-bot --connect 127.0.0.1:7460 --count 4 --skill expert --matches 1 --json\n"
                          "  mazerace-bot --connect localhost --duration 60 --latency 150 --jitter 20 --loss 5");
    line.option("--connect HOST[:PORT]", cli::server(options.server), "The server");
    line.option("--count N", cli::integer(options.count, 1, mostBots), "How many bots (default 1)");
    line.option("--name NAME", cli::text(options.hello.name, protocol::maxNameCharacters),
                "Numbered if there are several (default Bot)");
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
    line.option("--skill SKILL", cli::named(options.skill, bots::skillNames, &bots::SkillName::skill),
                "easy, normal, expert, blind or wander (default normal)");
    line.option("--matches N", cli::integer(options.matches, 1, 1'000'000), "Stops after N matches (default 1)");
    line.option(
        "--duration SECONDS",
        [&](const std::string& text) {
            return cli::parseNumber(text, 0.1, 1e7).map([&](double seconds) { options.seconds = seconds; });
        },
        "Stops after this long instead");
    line.flag("--spectate", options.hello.spectate, "Watches instead of racing");
    line.option("--caster-token TEXT", cli::secret(options.hello.casterToken, protocol::maxPasswordBytes),
                "The server's token, for watching live");
    line.flag("--json", options.json, "Prints one JSON object for each bot");
    cli::addFaultFlags(line, options.faults);

    if (const std::optional<int> status = line.parse(argc, argv)) {
        return status;
    }
    if (!options.server) {
        return cli::complain(program, "--connect HOST[:PORT] is needed (see --help)", cli::exitBadInput);
    }
    if (!options.seconds) {
        options.matches = options.matches.value_or(1);
    }
    return std::nullopt;
}

Result<std::vector<NetworkBot>> startBots(const Options& options, io::EventLoop& loop) {
    const Result<std::vector<Address>> addresses = io::resolve(*options.server);
    if (!addresses) {
        return tl::make_unexpected(addresses.error());
    }
    io::raiseOpenFileLimit();
    Random random(io::entropy());
    std::vector<NetworkBot> bots;
    for (int number = 1; number <= options.count; ++number) {
        ClientOptions client{{io::toString(*options.server), *addresses, options.fingerprint}, options.hello, 0s};
        if (options.count > 1) {
            const std::string suffix = fmt::format(" {}", number);
            client.hello.name = cleanText(options.hello.name, protocol::maxNameCharacters - suffix.size()) + suffix;
        }
        auto link = SocketClient::open(loop, client, net::makeKeyPair(random), options.faults);
        if (!link) {
            return tl::make_unexpected(link.error());
        }
        bots.emplace_back(std::move(*link), client.hello.name, options.skill, options.matches);
    }
    return bots;
}

void race(std::vector<NetworkBot>& bots, io::EventLoop& loop, const Options& options) {
    // Made-up delays end between frames, and need a finer step to be kept.
    const bool delayed = options.faults.delay + options.faults.jitter > 0s;
    const Duration step = delayed ? Duration(2ms) : ticksToDuration(1);
    const Time start = io::now();
    const auto timeUp = [&] { return options.seconds && toSeconds(io::now() - start) >= *options.seconds; };
    for (Time next = start; !loop.stopped() && !timeUp() && !std::ranges::all_of(bots, &NetworkBot::done);) {
        std::ranges::for_each(bots, &NetworkBot::update);
        next = std::max(next + step, io::now());
        loop.runUntil(next);
    }
    std::ranges::for_each(bots, &NetworkBot::stop);
}

int run(int argc, const char* const* argv) {
    Options options;
    if (const std::optional<int> status = parseFlags(argc, argv, options)) {
        return *status;
    }
    io::EventLoop loop;
    loop.stopOnSignals();
    Result<std::vector<NetworkBot>> bots = startBots(options, loop);
    if (!bots) {
        return cli::complain(program, bots.error().message, cli::exitFailure);
    }
    race(*bots, loop, options);

    std::vector<BotReport> reports;
    std::map<std::string, int> problems;
    for (const NetworkBot& bot : *bots) {
        reports.push_back(bot.report());
        if (!bot.report().problem.empty()) {
            ++problems[bot.report().problem];
        }
    }
    const bool raced =
        std::ranges::any_of(reports, [](const BotReport& report) { return report.network.snapshots > 0; });
    if (options.json || raced || problems.empty()) {
        fmt::print("{}", options.json ? reportsAsJson(reports) : reportsAsTable(reports));
    }
    for (const auto& [problem, count] : problems) {
        const std::string share = options.count > 1 ? fmt::format(" ({} of {} bots)", count, options.count) : "";
        cli::complain(program, problem + share, cli::exitFailure);
    }
    return problems.empty() ? cli::exitSuccess : cli::exitFailure;
}

} // namespace
} // namespace mazerace::client

int main(int argc, char** argv) {
    using namespace mazerace;
    return cli::guard(client::program, [&] { return client::run(argc, argv); });
}
