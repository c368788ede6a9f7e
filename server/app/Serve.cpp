#include "server/app/Serve.hpp"

#include "common/base/Version.hpp"
#include "common/io/files/Files.hpp"
#include "common/io/process/Daemon.hpp"
#include "server/host/ServerKey.hpp"
#include "server/ops/ResultPosts.hpp"
#include "server/ops/admin/AdminServer.hpp"
#include "server/ops/agones/AgonesLink.hpp"
#include "server/ops/web/WebServer.hpp"
#include "server/postgres/SharedDatabase.hpp"
#include "server/router/PortMapper.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace mazerace::server {
namespace {

/// Host::run() takes up to 3 s to stop, and after a signal all must be over in 5.
constexpr Duration teardownTime = 2s;

/// After a drain there is no such hurry, and the admin who asked for it may be slow to exit.
constexpr Duration drainedTeardownTime = 5s;

/// A router that works takes a few milliseconds. One that does not must leave time for the rest of the teardown.
constexpr Duration routerRemovalTime = 1s;

/// They end from the last to the first.
struct Services {
    explicit Services(const Host::Logger& log) : webhook(log) {}

    webhook::Webhook webhook;
    std::unique_ptr<Host> host;
    std::unique_ptr<WebServer> web;
    std::unique_ptr<admin::AdminServer> admin;
    std::unique_ptr<AgonesLink> agones;
};

template <typename Part>
Result<> keep(Part& place, Result<Part> started) {
    return std::move(started).map([&](Part&& part) { place = std::move(part); });
}

Result<> startServices(Services& services, admin::Waiters& waiters, const ServerOptions& options, const Address& local,
                       const Address& httpLocal, const net::KeyPair& key, const Host::Logger& log, Reloader& reloader) {
    HostOptions place{.local = local,
                      .dataFolder = options.dataFolder,
                      .threads = options.threads,
                      .replaySpaceBytes = static_cast<std::uintmax_t>(options.replaySpaceMib) * storage::mebibyte,
                      .exclusive = true,
                      .access = options.access};
    if (!options.databaseUrl.empty()) {
        place.openShared = [folder = options.dataFolder, url = options.databaseUrl] {
            return postgres::open(folder, url);
        };
    }
    return keep(services.host, Host::listen(place, options.config, key, log))
        .and_then([&] { return keep(services.web, WebServer::start(httpLocal, *services.host)); })

        .and_then([&] {
            services.webhook.setUrl(options.webhookUrl);
            postResults(*services.host, services.webhook);
            const auto reload = [&services, &reloader, log] {
                return reloader.reload(*services.host, services.webhook, log);
            };
            const admin::Surroundings surroundings{services.web->port(), log, reload};
            return keep(services.admin, admin::AdminServer::start(*services.host, surroundings, waiters));
        })
        .and_then([&] { return keep(services.agones, AgonesLink::start(*services.host, log)); });
}

} // namespace

int serve(const ServerOptions& options, const Address& local, const Address& httpLocal,
          const std::vector<LogLine>& warnings, Reloader& reloader) {
    io::outliveOutput();
    io::tuneAllocator();
    io::exitOnSignals();

    if (const Result<> present = checkKeyIsNotLost(options.dataFolder); !present) {
        return cli::complain(program, present.error().message, cli::exitBadInput);
    }
    const Result<std::string> keyText =
        io::requireWritableFolder(options.dataFolder).and_then([&] { return readServerKeyFile(options.dataFolder); });
    if (!keyText) {
        return cli::complain(program, keyText.error().message, cli::exitFailure);
    }
    const Result<net::KeyPair> key = parseServerKey(options.dataFolder, *keyText);
    if (!key) {
        return cli::complain(program, key.error().message, cli::exitBadInput);
    }

    Log log(options.logFormat);
    admin::Waiters waiters;
    const Host::Logger logger = [&log](const LogLine& line) { log.write(line); };
    auto services = std::make_unique<Services>(logger);
    if (const Result<> started = startServices(*services, waiters, options, local, httpLocal, *key, logger, reloader);
        !started) {
        services.reset();
        PortMapper::awaitRemovals(routerRemovalTime);
        return cli::complain(program, started.error().message, cli::exitFailure);
    }
    Host& host = *services->host;
    host.stopOnSignals();

    const std::string fingerprint = net::fingerprint(key->publicKey);
    const nlohmann::ordered_json ready{{"event", "ready"},
                                       {"port", host.port()},
                                       {"http_port", services->web->port()},
                                       {"fingerprint", fingerprint},
                                       {"invite", host.status()->invite}};
    static_cast<void>(std::puts(ready.dump().c_str())); // Not fmt::print, which throws once the terminal has gone.
    static_cast<void>(std::fflush(stdout));
    log.write(LogLine::info("listening",
                            fmt::format("Mazerace {} is listening on UDP port {} and HTTP port {}, with fingerprint {}",
                                        version(), host.port(), services->web->port(), fingerprint),
                            {{"version", std::string(version())},
                             {"port", host.port()},
                             {"http_port", services->web->port()},
                             {"fingerprint", fingerprint}}));
    for (const LogLine& warning : warnings) {
        log.write(warning);
    }
    const StopOutcome outcome = host.run();
    const int status = outcome.loss.empty() ? cli::exitSuccess : cli::exitFailure;
    if (status != cli::exitSuccess) {
        log.write(LogLine::error("results_lost", outcome.loss));
    }
    log.write(LogLine::info("stopped", "stopped"));

    const Duration patience = host.drained() ? drainedTeardownTime : teardownTime;
    io::exitWithin(patience, status);
    services.reset();
    PortMapper::awaitRemovals(routerRemovalTime);
    waiters.tellStopped(outcome);
    io::awaitOtherProcesses(patience);
    return status;
}

} // namespace mazerace::server
