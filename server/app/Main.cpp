#include "common/io/System.hpp"
#include "server/app/AdminCommand.hpp"
#include "server/app/Serve.hpp"
#include "server/host/Maps.hpp"
#include "server/ops/admin/AdminClient.hpp"
#include "server/ops/admin/HealthProbe.hpp"

#include <fmt/core.h>

namespace mazerace::server {
namespace {

int checkHealth(const Options& options, const cli::Configuration& configuration) {
    const bool overHttp = configuration.givenAsFlag("--http-port") && options.httpPort != 0;
    const Result<> healthy = overHttp
                                 ? localAddress(options.httpBind, options.httpPort).and_then(admin::checkHealthOverHttp)
                                 : admin::checkHealth(options.dataFolder);
    return healthy ? cli::exitSuccess : cli::complain(program, healthy.error().message, cli::exitFailure);
}

/// A host's own come before those that are installed with the program.
Result<std::vector<std::string>> loadMaps(Options& options, const cli::Configuration& configuration) {
    std::filesystem::path own = std::filesystem::path(options.dataFolder) / "maps";
    if (!options.mapsFolder.empty()) {
        own = options.mapsFolder;
        if (std::error_code error; !std::filesystem::is_directory(own, error)) {
            return failure(fmt::format("{}: {} is not a folder", configuration.originOf("--maps-dir"), own.string()));
        }
    }
    return offerMaps(options.config.room, options.map,
                     {own, io::executablePath().parent_path() / "../share/mazerace-server/maps"});
}

int start(Options& options, const cli::Configuration& configuration) {
    const Result<Address> local = localAddress(options.bind, options.port);
    const Result<Address> httpLocal = localAddress(options.httpBind, options.httpPort);
    for (const auto& [flag, address] : {std::pair("--bind", local), {"--http-bind", httpLocal}}) {
        if (!address) {
            return cli::complain(program, configuration.originOf(flag) + ": " + address.error().message,
                                 cli::exitBadInput);
        }
    }
    const Result<std::vector<std::string>> warnings = loadMaps(options, configuration);
    if (!warnings) {
        return cli::complain(program, warnings.error().message, cli::exitBadInput);
    }
    return serve(options, *local, *httpLocal, *warnings);
}

int run(int argc, const char* const* argv) {
    Options options;
    bool printConfig = false;
    cli::Configuration configuration("MAZERACE");
    cli::CommandLine line(program,
                          "Hosts Mazerace matches on one UDP port. A flag wins over its variable, and that over the "
                          "file.",
                          "  mazerace-server --bots 4\n"
                          "  mazerace-server --name \"Friday races\" --password swordfish --min-players 2\n"
                          "  MAZERACE_PORT=7500 mazerace-server --config mazerace.toml --print-config\n"
                          "  mazerace-server admin players",
                          &configuration);
    line.flag("--print-config", printConfig, "Prints the options in force as TOML, without secrets, and exits");
    declareOptions(line, options);
    AdminCommand admin(line);
    const cli::CommandLine health =
        line.command("healthcheck", "Exits 0 while the server with the same --data-dir or --config is healthy",
                     "  mazerace-server healthcheck\n"
                     "  mazerace-server healthcheck --http-port 7461  # Asks /healthz instead");
    if (const std::optional<int> status = line.parse(argc, argv)) {
        return *status;
    }

    using Secrets = cli::Configuration::Secrets;
    const Secrets secrets = !printConfig && (admin.chosen() || health.chosen()) ? Secrets::Skip : Secrets::Read;
    if (const Result<> loaded =
            configuration.load(secrets).and_then([&] { return settleOptions(options, configuration); });
        !loaded) {
        return cli::complain(program, loaded.error().message, cli::exitBadInput);
    }
    if (printConfig) {
        fmt::print("{}", configuration.toToml());
        return cli::exitSuccess;
    }
    if (admin.chosen()) {
        return admin.run(options.dataFolder);
    }
    return health.chosen() ? checkHealth(options, configuration) : start(options, configuration);
}

} // namespace
} // namespace mazerace::server

int main(int argc, char** argv) {
    using namespace mazerace;
    return cli::guard(server::program, [&] { return server::run(argc, argv); });
}
