// The server behind "Host for friends": a real one, on a thread of its own so that it ticks on time whatever the
// window does. It has the same key as mazerace-server, so friends recognise this machine either way.
#pragma once

#include "common/io/sockets/HostNames.hpp"
#include "server/core/ServerConfig.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <thread>
#include <vector>

namespace mazerace::server {

class Host;

class BackgroundHost {
public:
    /// Takes the first free one of io::lanPorts ports from `first` on. By default it listens on every interface.
    /// Results go in the `dataFolder`. With none they are not kept, and a throwaway key stands in for one that cannot
    /// be had.
    static Result<std::unique_ptr<BackgroundHost>> start(const ServerConfig& config,
                                                         const std::optional<std::filesystem::path>& dataFolder,
                                                         const Address& first = {.port = io::defaultPort});

    /// Tells the clients, and waits at most a quarter of a second for them to hear.
    ~BackgroundHost();
    BackgroundHost(const BackgroundHost&) = delete;
    BackgroundHost& operator=(const BackgroundHost&) = delete;

    std::uint16_t port() const { return m_local.port; }

    /// What a friend can type, port included, best first. Never empty: with no network it is 127.0.0.1.
    std::vector<std::string> addressesToShare() const;

private:
    BackgroundHost(std::unique_ptr<Host> host, const IpAddress& ip);

    std::unique_ptr<Host> m_host;
    Address m_local;
    std::thread m_thread;
};

} // namespace mazerace::server
