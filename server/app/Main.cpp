#include "common/base/Version.hpp"
#include "common/cli/Flags.hpp"
#include "common/io/Files.hpp"
#include "server/host/Host.hpp"
#include "server/host/ServerKey.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

namespace mazerace::server {
namespace {

constexpr auto program = "mazerace-server";

struct Options {
    ServerConfig config;
    std::optional<std::string> bind;
    int port = io::defaultPort;
    std::string dataFolder;
};

std::optional<int> parseFlags(int argc, const char* const* argv, Options& options) {
    cli::CommandLine line(program, "Hosts Mazerace matches on one UDP port.",
                          "  mazerace-server --bots 4\n"
                          "  mazerace-server --name \"Friday races\" --password swordfish --min-players 2\n"
                          "  MAZERACE_PORT=7500 mazerace-server --floors 1 --seed demo",
                          "MAZERACE");
    ServerConfig& config = options.config;
    line.option("--bind ADDRESS", cli::text(options.bind, 253), "Where to listen (default: everywhere, IPv4 and IPv6)");
    line.option("--port N", cli::integer(options.port, 0, 65535), "The UDP port; 0 is any free one (default 7460)");
    line.option("--data-dir DIR", cli::path(options.dataFolder),
                "Holds the server's key (default: $XDG_DATA_HOME/mazerace/server)");
    line.option("--name TEXT", cli::text(config.name, protocol::maxServerNameCharacters), "Shown to players");
    line.option("--password TEXT", cli::secret(config.password, protocol::maxPasswordBytes), "Needed to join");
    const auto ban = [&](const std::string& list) -> Result<> {
        for (std::size_t start = 0; start <= list.size();) {
            const std::size_t end = std::min(list.find(',', start), list.size());
            const Result<std::string> fingerprint = cli::parseFingerprint(list.substr(start, end - start));
            if (!fingerprint) {
                return tl::make_unexpected(fingerprint.error());
            }
            config.bannedFingerprints.insert(*fingerprint);
            start = end + 1;
        }
        return {};
    };
    line.option("--ban IDENTITY,...", ban, "Refuses these players, as the log names them");

    line.group("Rooms");
    line.option("--seats N", cli::integer(config.room.seats, 1, maxSeats), "Players in each room (default 8)");
    line.option("--min-players N", cli::integer(config.room.minPlayers, 1, maxSeats),
                "Players needed to start (default 1)");
    line.option("--bots N", cli::integer(config.room.fillTo, 0, maxSeats),
                "Fills each match up to N racers (default 0)");
    line.option("--bot-skill SKILL", cli::named(config.room.botSkill, bots::skillNames, &bots::SkillName::skill),
                "easy, normal, expert, blind or wander (default normal)");
    line.option("--max-rooms N", cli::integer(config.maxRooms, 1, 4096), "Rooms at once (default 256)");
    cli::addMatchFlags(line, config.room.match);

    if (const std::optional<int> status = line.parse(argc, argv)) {
        return status;
    }
    for (const auto& [flag, value] :
         {std::pair("--min-players", config.room.minPlayers), {"--bots", config.room.fillTo}}) {
        if (value > config.room.seats) {
            return cli::complain(program, fmt::format("{} {} is more than --seats {}", flag, value, config.room.seats),
                                 cli::exitBadInput);
        }
    }
    return std::nullopt;
}

Result<Address> localAddress(const Options& options) {
    const auto port = static_cast<std::uint16_t>(options.port);
    if (!options.bind) {
        return Address{.port = port};
    }
    return io::parseHostPort(*options.bind)
        .and_then([&](const io::HostPort& name) -> Result<std::vector<Address>> {
            if (name.port != io::defaultPort && name.port != port) {
                return failure("give the port with --port");
            }
            return io::resolve({name.host, port});
        })
        .map([](const std::vector<Address>& addresses) { return addresses.front(); });
}

int serve(const Options& options, const HostOptions& place, const net::KeyPair& key) {
    spdlog::logger log(program, std::make_shared<spdlog::sinks::stderr_sink_st>());
    log.set_pattern("%Y-%m-%d %H:%M:%S.%e %l %v");
    const auto host = Host::listen(place, options.config, key, [&](const LogLine& line) {
        log.log(line.level == LogLine::Level::Warning ? spdlog::level::warn : spdlog::level::info, "{}", line.text);
    });
    if (!host) {
        return cli::complain(program, host.error().message, cli::exitFailure);
    }
    (*host)->stopOnSignals();

    const std::string fingerprint = net::fingerprint(key.publicKey);
    fmt::print("{{\"event\":\"ready\",\"port\":{},\"fingerprint\":\"{}\"}}\n", (*host)->port(), fingerprint);
    static_cast<void>(std::fflush(stdout));
    log.info("Mazerace {} is listening on UDP port {}, with fingerprint {}", version(), (*host)->port(), fingerprint);
    (*host)->run();
    log.info("stopped");
    return cli::exitSuccess;
}

int run(int argc, const char* const* argv) {
    Options options;
    if (const std::optional<int> status = parseFlags(argc, argv, options)) {
        return *status;
    }
    const Result<Address> local = localAddress(options);
    if (!local) {
        return cli::complain(program, "--bind: " + local.error().message, cli::exitBadInput);
    }

    const Result<std::filesystem::path> folder =
        options.dataFolder.empty() ? defaultDataFolder() : std::filesystem::path(options.dataFolder);
    const Result<std::string> text =
        folder.and_then(io::requireWritableFolder).and_then([&] { return readServerKeyFile(*folder); });
    if (!text) {
        return cli::complain(program, text.error().message, cli::exitFailure);
    }
    const Result<net::KeyPair> key = parseServerKey(*folder, *text);
    if (!key) {
        return cli::complain(program, key.error().message, cli::exitBadInput);
    }
    return serve(options, {*local, *folder}, *key);
}

} // namespace
} // namespace mazerace::server

int main(int argc, char** argv) {
    using namespace mazerace;
    return cli::guard(server::program, [&] { return server::run(argc, argv); });
}
