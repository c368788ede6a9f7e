#include "server/host/BackgroundHost.hpp"

#include "common/io/process/System.hpp"
#include "server/host/Host.hpp"
#include "server/host/ServerKey.hpp"

#include <fmt/core.h>

namespace mazerace::server {
namespace {

/// The window stands still for this long, if the host's own client has not left first.
constexpr Duration farewellTime = 250ms;

Result<net::KeyPair> loadKey(const std::filesystem::path& folder) {
    return checkKeyIsNotLost(folder)
        .and_then([&] { return readServerKeyFile(folder); })
        .and_then([&](const std::string& text) { return parseServerKey(folder, text); });
}

} // namespace

Result<std::unique_ptr<BackgroundHost>> BackgroundHost::start(const ServerConfig& config,
                                                              const std::optional<std::filesystem::path>& dataFolder,
                                                              const PublicAccess& access, const Address& first) {
    Result<net::KeyPair> key = defaultDataFolder().and_then(loadKey);
    if (!key && !dataFolder) {
        Random random(io::entropy());
        key = net::makeKeyPair(random);
    }
    if (!key) {
        return tl::make_unexpected(key.error());
    }
    if (dataFolder) {
        if (const Result<storage::Database> database = storage::Database::open(*dataFolder); !database) {
            return tl::make_unexpected(database.error()); // No other port would help.
        }
    }
    std::string problem;
    Address local = first;
    for (int tried = 0; tried < io::lanPorts; ++tried, ++local.port) {
        auto host = Host::listen({.local = local,
                                  .dataFolder = dataFolder.value_or(""),
                                  .stores = dataFolder.has_value(),
                                  .replaySpaceBytes = playersReplaySpace,
                                  .access = access},
                                 config, *key, [](const LogLine&) {});
        if (host) {
            return std::unique_ptr<BackgroundHost>(new BackgroundHost(std::move(*host)));
        }
        problem = host.error().message;
    }
    return failure(fmt::format("hosting needs one of the ports {} to {}; {}", first.port, local.port - 1, problem));
}

BackgroundHost::BackgroundHost(std::unique_ptr<Host> host)
    : m_host(std::move(host)), m_port(m_host->port()), m_thread([this] { m_host->run(farewellTime); }) {}

BackgroundHost::~BackgroundHost() {
    m_host->stop();
    m_thread.join();
}

} // namespace mazerace::server
