#include "server/app/ServerOptions.hpp"

#include "common/cli/Flags.hpp"
#include "common/cli/MapFlags.hpp"
#include "common/invite/PageLinks.hpp"
#include "common/io/process/System.hpp"
#include "server/app/RoomTables.hpp"
#include "server/host/MapLoading.hpp"
#include "server/host/ServerKey.hpp"
#include "server/ops/webhook/Webhook.hpp"
#include "server/postgres/Url.hpp"

#include <fmt/core.h>

namespace mazerace::server {
namespace {

struct LogFormatName {
    const char* name;
    LogFormat format;
};

constexpr std::array<LogFormatName, 2> logFormats{{{"text", LogFormat::Text}, {"json", LogFormat::Json}}};

struct SpectatingName {
    const char* name;
    Spectating policy;
};

constexpr std::array<SpectatingName, 3> spectatingNames{
    {{"open", Spectating::Open}, {"delayed", Spectating::Delayed}, {"casters", Spectating::Casters}}};

cli::FlagReader hostName(std::string& target) {
    constexpr std::size_t longestName = 253;
    cli::FlagReader reader = cli::text(target, longestName);
    reader.read = [&target, store = reader.read](const std::string& text) {
        return store(text).and_then([&] { return io::parseHostPort(target); }).map([](const io::HostPort&) {});
    };
    return reader;
}

cli::FlagReader publicAddress(std::optional<io::HostPort>& target) {
    const auto read = [&target](const std::string& text) {
        return io::parseHostPort(text, 0).map([&](const io::HostPort& address) { target = address; });
    };
    const auto show = [&target]() -> std::optional<std::string> {
        if (!target) {
            return std::nullopt;
        }
        return target->port != 0 ? io::toString(*target) : target->host;
    };
    return {read, cli::FlagReader::Kind::Text, show};
}

/// Empty is none.
cli::FlagReader secretUrl(std::string& target, Result<> (*check)(const std::string&)) {
    constexpr std::size_t longestUrl = 2048;
    cli::FlagReader reader = cli::secret(target, longestUrl);
    reader.read = [check, store = reader.read](const std::string& text) {
        return store(text).and_then([&] { return text.empty() ? Result<>{} : check(text); });
    };
    return reader;
}

/// Empty is none.
cli::FlagReader webUrl(std::string& target, Result<std::string> (*clean)(std::string_view)) {
    cli::FlagReader reader = cli::text(target, protocol::maxUrlCharacters - 1);
    reader.read = [&target, clean, store = reader.read](const std::string& text) {
        return text.empty() ? Result<>{}
                            : store(text).and_then([&] { return clean(target); }).map([&](std::string url) {
                                  target = std::move(url);
                              });
    };
    return reader;
}

/// Whoever can open the pages can reach their host. A container's own addresses would lead them nowhere.
std::optional<io::HostPort> hostOf(std::string_view frontPage) {
    if (frontPage.empty()) {
        return std::nullopt;
    }
    frontPage.remove_prefix(frontPage.find("//") + 2);
    const Result<io::HostPort> site = io::parseHostPort(frontPage.substr(0, frontPage.find('/')));
    return site ? std::optional(io::HostPort{site->host, 0}) : std::nullopt;
}

} // namespace

void declareOptions(cli::CommandLine& line, cli::Configuration& configuration, ServerOptions& options) {
    ServerConfig& config = options.config;
    line.option("--bind ADDRESS", hostName(options.bind), "Where to listen (default: everywhere, IPv4 and IPv6)");
    line.option("--port N", cli::integer(options.port, 0, 65535), "The UDP port; 0 is any free one (default 7460)");
    line.option("--open-router on|off", cli::onOrOff(options.access.openRouter),
                "Asks a home router to forward that port, by NAT-PMP or UPnP (default off)");
    line.option("--public-address HOST[:PORT]", publicAddress(options.access.address),
                "What invites say (default: the host of --public-url, or else its own addresses)");
    line.option("--http-bind ADDRESS", hostName(options.httpBind),
                "Where to serve the status page, API and metrics (default 127.0.0.1)");
    line.option("--http-port N", cli::integer(options.httpPort, 0, 65535),
                "Their TCP port; 0 is any free one (default 7461)");
    line.option("--public-url URL", webUrl(config.publicUrl, frontPageUrl),
                "Where a proxy publishes that page. The game then offers links to watch and replay.");
    line.option("--download-url URL", webUrl(config.downloadUrl, checkedWebUrl),
                "Where that page sends people for the game");
    line.option("--data-dir DIR", cli::path(options.dataFolder),
                "Holds the key, results and replays (default: $XDG_DATA_HOME/mazerace/server)");
    line.option("--database URL", secretUrl(options.databaseUrl, postgres::checkUrl),
                "postgresql://…, to share results with other servers (default: SQLite, in the data folder)");
    line.option("--replay-space MIB", cli::integer(options.replaySpaceMib, 0, 1 << 24),
                "The most that old replays may take; 0 records none (default 1024)");
    line.option("--threads N", cli::integer(options.threads, 1, 64), "Threads that run the rooms (default 1)");
    line.option("--log-format FORMAT", cli::named(options.logFormat, logFormats, &LogFormatName::format),
                "text or json (default text)");
    line.option("--name TEXT", cli::text(config.name, protocol::maxServerNameCharacters), "Shown to players");
    line.option("--password TEXT", cli::secret(config.password, protocol::maxPasswordBytes), "Needed to join");
    line.option("--ban IDENTITY,...", cli::fingerprints(config.bannedFingerprints),
                "Refuses these players, besides those that an admin banned");
    line.option("--allow IDENTITY,...", cli::fingerprints(config.allowed),
                "Lets in only these players, and the moderators");
    line.option("--moderator IDENTITY,...", cli::fingerprints(config.moderators),
                "May mute, kick, ban and run cups from the game");
    line.option("--motd TEXT", cli::text(config.motd, protocol::maxChatCharacters), "Greets each player");
    line.option("--webhook URL", secretUrl(options.webhookUrl, webhook::checkUrl),
                "Posts ended matches and cups there, as to Discord or Slack");

    line.group("Rooms");
    addSeatFlags(line, config.room);
    line.option("--max-rooms N", cli::integer(config.maxRooms, 1, 4096), "Rooms at once (default 256)");
    line.option("--speed N", cli::integer(config.room.speed, 1, protocol::maxSpeed),
                "Runs matches up to N times as fast, unrated, for tests (default 1)");

    line.group("Spectators");
    line.option("--spectate POLICY", cli::named(config.room.spectating, spectatingNames, &SpectatingName::policy),
                "delayed (each floor once it has ended), open (live, and unrated) or casters (default delayed)");
    line.option("--caster-token TEXT", cli::secret(config.casterToken, protocol::maxPasswordBytes),
                "Whoever gives it watches live, and matches stay rated");
    line.option("--spectators N", cli::integer(config.room.spectators, 0, 1024),
                "In each room, besides its seats (default 128)");
    cli::addMatchFlags(line, config.room.match);
    cli::addMapFlags(line, options.map);
    line.option("--maps-dir DIR", cli::path(options.mapsFolder),
                "Maps that a room's leader may choose (default: maps, in the data folder)");
    declareTables(configuration);
}

Result<> settleOptions(ServerOptions& options, const cli::Configuration& configuration) {
    const RoomSettings& room = options.config.room;
    if (const Result<> fit = fitToSeats(options.config.room, configuration); !fit) {
        return fit;
    }
    if (options.access.openRouter && isLoopback(localAddress(options.bind, options.port).value_or(Address{}).ip)) {
        return failure(fmt::format("{} is on, but no router can reach {} {}", configuration.originOf("--open-router"),
                                   configuration.originOf("--bind"), options.bind));
    }
    if (!options.access.address && !options.access.openRouter) {
        options.access.address = hostOf(options.config.publicUrl);
    }
    if (const Result<> fit = cli::checkMazeFlags(room.match, options.map); !fit) {
        return fit;
    }
    if (!options.dataFolder.empty()) {
        return {};
    }
    return defaultDataFolder().map([&](const std::filesystem::path& folder) { options.dataFolder = folder.string(); });
}

/// A host's own maps come before those that are installed with the program.
Result<std::vector<std::string>> loadRooms(ServerOptions& options, const cli::Configuration& configuration) {
    std::filesystem::path own = std::filesystem::path(options.dataFolder) / "maps";
    if (!options.mapsFolder.empty()) {
        own = options.mapsFolder;
        if (std::error_code error; !std::filesystem::is_directory(own, error)) {
            return failure(fmt::format("{}: {} is not a folder", configuration.originOf("--maps-dir"), own.string()));
        }
    }
    return offerMaps(options.config.room, options.map, {own, io::shareFolder() / "mazerace-server" / "maps"})
        .and_then([&](const std::vector<std::string>& warnings) {
            return readTables(configuration, options.config).map([&] { return warnings; });
        });
}

Result<Address> localAddress(const std::string& bind, int port) {
    const auto number = static_cast<std::uint16_t>(port);
    if (bind.empty()) {
        return Address{.port = number};
    }
    return io::parseHostPort(bind)
        .and_then([&](const io::HostPort& name) -> Result<std::vector<Address>> {
            if (name.port != io::defaultPort && name.port != number) {
                return failure("give the port by itself, with --port or --http-port");
            }
            return io::resolve({name.host, number});
        })
        .map([](const std::vector<Address>& addresses) { return addresses.front(); });
}

} // namespace mazerace::server
