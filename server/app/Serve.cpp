#include "server/app/Serve.hpp"

#include "common/base/Version.hpp"
#include "common/io/Daemon.hpp"
#include "common/io/Files.hpp"
#include "server/host/ServerKey.hpp"
#include "server/ops/admin/AdminServer.hpp"
#include "server/ops/agones/AgonesLink.hpp"
#include "server/ops/web/WebServer.hpp"

#include <fmt/core.h>

namespace mazerace::server {
namespace {

/// Host::run() takes up to 2.5 s to stop, and all must be over in 5.
constexpr Duration teardownTime = 2s;

/// They end from the last to the first.
struct Services {
    admin::Waiters waiters;

    std::unique_ptr<Host> host;
    std::unique_ptr<WebServer> web;
    std::unique_ptr<admin::AdminServer> admin;
    std::unique_ptr<AgonesLink> agones;
};

template <typename Part>
Result<> keep(Part& place, Result<Part> started) {
    return std::move(started).map([&](Part&& part) { place = std::move(part); });
}

Result<> startServices(Services& services, const Options& options, const Address& local, const Address& httpLocal,
                       const net::KeyPair& key, const Host::Logger& log) {
    const HostOptions place{.local = local,
                            .dataFolder = options.dataFolder,
                            .threads = options.threads,
                            .replaySpaceBytes = static_cast<std::uintmax_t>(options.replaySpaceMib) * storage::mebibyte,
                            .exclusive = true};
    return keep(services.host, Host::listen(place, options.config, key, log))
        .and_then([&] { return keep(services.web, WebServer::start(httpLocal, *services.host)); })

        .and_then([&] {
            const admin::Surroundings surroundings{services.web->port(), options.config.bannedFingerprints, log};
            return keep(services.admin, admin::AdminServer::start(*services.host, surroundings, services.waiters));
        })
        .and_then([&] { return keep(services.agones, AgonesLink::start(*services.host, log)); });
}

} // namespace

int serve(const Options& options, const Address& local, const Address& httpLocal,
          const std::vector<std::string>& warnings) {
    io::outliveOutput();
    io::tuneAllocator();
    io::exitOnSignals();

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
    Services services;
    const Host::Logger logger = [&log](const LogLine& line) { log.write(line); };
    if (const Result<> started = startServices(services, options, local, httpLocal, *key, logger); !started) {
        return cli::complain(program, started.error().message, cli::exitFailure);
    }
    Host& host = *services.host;
    host.stopOnSignals();

    const std::string fingerprint = net::fingerprint(key->publicKey);
    fmt::print("{{\"event\":\"ready\",\"port\":{},\"http_port\":{},\"fingerprint\":\"{}\"}}\n", host.port(),
               services.web->port(), fingerprint);
    static_cast<void>(std::fflush(stdout));
    log.write({.text = fmt::format("Mazerace {} is listening on UDP port {} and HTTP port {}, with fingerprint {}",
                                   version(), host.port(), services.web->port(), fingerprint)});
    for (const std::string& warning : warnings) {
        log.write({LogLine::Level::Warning, warning});
    }
    host.run();
    log.write({.text = "stopped"});
    io::exitWithin(teardownTime, cli::exitSuccess);
    return cli::exitSuccess;
}

} // namespace mazerace::server
