#include "common/cli/Flags.hpp"
#include "common/io/process/Daemon.hpp"
#include "common/io/process/System.hpp"
#include "common/io/sockets/UdpSocket.hpp"
#include "server/app/AdminCli.hpp"
#include "server/app/BackupCommands.hpp"
#include "server/app/Serve.hpp"
#include "server/ops/admin/AdminClient.hpp"
#include "server/ops/admin/HealthProbe.hpp"
#include "server/ops/agones/AgonesLink.hpp"

#include <fmt/core.h>

namespace mazerace::server {
namespace {

int checkHealth(const ServerOptions& options, const cli::Configuration& configuration) {
    const bool overHttp = configuration.givenAsFlag("--http-port") && options.httpPort != 0;
    const Result<> healthy = overHttp
                                 ? localAddress(options.httpBind, options.httpPort).and_then(admin::checkHealthOverHttp)
                                 : admin::checkHealth(options.dataFolder);
    return healthy ? cli::exitSuccess : cli::complain(program, healthy.error().message, cli::exitFailure);
}

/// With `probe` it proves that the address is this machine's, on any free port: a running server may have the real one.
Result<Address> addressFor(const std::string& flag, const std::string& bind, int port,
                           const cli::Configuration& configuration, bool probe) {
    Result<Address> address = localAddress(bind, port);
    if (address && probe && !bind.empty()) {
        io::EventLoop loop;
        address = io::UdpSocket::listen(loop, {address->ip, 0}, [](auto&&...) {}).map([&](auto&&) { return *address; });
    }
    return address.map_error(
        [&](const Error& error) { return Error{configuration.originOf(flag) + ": " + error.message}; });
}

/// check-config takes the same way as a start, up to the first thing that would touch the data folder.
int start(ServerOptions& options, const cli::Configuration& configuration, std::span<const char* const> words,
          bool onlyCheck) {
    const Result<Address> local = addressFor("--bind", options.bind, options.port, configuration, onlyCheck);
    const Result<Address> httpLocal =
        addressFor("--http-bind", options.httpBind, options.httpPort, configuration, onlyCheck);
    const Result<std::vector<std::string>> warnings =
        (local ? httpLocal : local).and_then([&](const Address&) { return loadRooms(options, configuration); });
    if (!warnings) {
        return cli::complain(program, warnings.error().message, cli::exitBadInput);
    }
    if (!onlyCheck) {
        std::vector<LogLine> lines;
        for (const std::string& warning : configuration.warnings()) {
            lines.push_back(LogLine::warning("config_warning", warning));
        }
        for (const std::string& warning : *warnings) {
            lines.push_back(LogLine::warning("map_warning", warning));
        }
        Reloader reloader(words, options, configuration);
        return serve(options, *local, *httpLocal, lines, reloader);
    }
    if (const auto sidecar = AgonesLink::sidecarPort(); !sidecar) {
        return cli::complain(program, sidecar.error().message, cli::exitBadInput);
    }
    for (const std::string& warning : *warnings) {
        cli::complain(program, warning, cli::exitSuccess);
    }
    fmt::print("The configuration is valid.\n");
    return cli::exitSuccess;
}

int run(int argc, const char* const* argv) {
    ServerOptions options;
    bool printConfig = false;
    cli::Configuration configuration(variablePrefix);
    cli::CommandLine line(program,
                          "Hosts Mazerace matches on one UDP port. A flag wins over its variable, and that over the "
                          "file.",
                          "  mazerace-server --bots 4\n"
                          "  mazerace-server --name \"Friday races\" --password swordfish --min-players 2\n"
                          "  MAZERACE_PORT=7500 mazerace-server --config mazerace.toml --print-config\n"
                          "  mazerace-server admin players",
                          &configuration);
    line.flag("--print-config", printConfig, "Prints the options in force as TOML, without secrets, and exits");
    declareOptions(line, configuration, options);
    AdminCli admin(line);
    const cli::CommandLine health =
        line.command("healthcheck", "Exits 0 while the server with the same --data-dir or --config is healthy",
                     "  mazerace-server healthcheck\n"
                     "  mazerace-server healthcheck --http-port 7461  # Asks /healthz instead");
    const cli::CommandLine checkConfig =
        line.command("check-config", "Exits 0 if a server would accept these options, or else 2. It starts none",
                     "  mazerace-server check-config --config mazerace.toml");
    std::string backupPath;
    cli::CommandLine backup =
        line.command("backup", "Writes the database and the key as one file, whether or not a server is running",
                     "  mazerace-server backup friday.backup\n"
                     "  docker exec mazerace mazerace-server backup - > friday.backup");
    backup.argument("PATH", cli::path(backupPath), "A file that does not exist yet, or - for standard output");
    cli::CommandLine restore =
        line.command("restore", "Checks a backup and puts it in place, setting aside what was there",
                     "  mazerace-server restore friday.backup");
    restore.argument("PATH", cli::path(backupPath),
                     "A backup, or - for standard input; a folder with mazerace.db and server.key; or a bare database");
    const cli::CommandLine newKey = line.command("new-key", "Makes a key for a data folder that has none",
                                                 "  mazerace-server new-key --data-dir /var/lib/mazerace");
    const cli::CommandLine copyDatabase =
        line.command("copy-database", "Copies a stopped server's SQLite database and replays into a new PostgreSQL one",
                     "  mazerace-server copy-database --data-dir /var/lib/mazerace --database-file url.txt");
    if (const std::optional<int> status = line.parse(argc, argv)) {
        return *status;
    }

    using Secrets = cli::Configuration::Secrets;
    const bool onlyFindsFolder =
        admin.chosen() || health.chosen() || backup.chosen() || restore.chosen() || newKey.chosen();
    const Secrets secrets = !printConfig && onlyFindsFolder ? Secrets::Skip : Secrets::Read;
    const Result<> loaded = configuration.load(secrets).and_then([&] { return settleOptions(options, configuration); });
    if (!loaded || printConfig || checkConfig.chosen()) { // A server that starts puts them in its log.
        for (const std::string& warning : configuration.warnings()) {
            cli::complain(program, warning, cli::exitSuccess);
        }
    }
    if (!loaded) {
        return cli::complain(program, loaded.error().message, cli::exitBadInput);
    }
    if (printConfig) {
        fmt::print("{}", configuration.toToml());
        return cli::exitSuccess;
    }
    if (admin.chosen()) {
        return admin.run(options.dataFolder);
    }
    if (health.chosen()) {
        return checkHealth(options, configuration);
    }
    io::ignoreHangUp();
    if (restore.chosen()) {
        return runRestore(options.dataFolder, backupPath);
    }
    if (copyDatabase.chosen()) {
        return runCopyDatabase(options.dataFolder, options.databaseUrl);
    }
    if (backup.chosen()) {
        return runBackup(options.dataFolder, backupPath);
    }
    return newKey.chosen()
               ? runNewKey(options.dataFolder)
               : start(options, configuration, {argv, static_cast<std::size_t>(argc)}, checkConfig.chosen());
}

} // namespace
} // namespace mazerace::server

int main(int argc, char** argv) {
    using namespace mazerace;
    return cli::guard(server::program, [&] { return server::run(argc, argv); });
}
