// The server behind "Host for friends": a real one, on a thread of its own so that it ticks on time whatever the
// window does. It has the same key as mazerace-server, so friends recognise this machine either way.
#pragma once

#include "server/host/Reachability.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <thread>

namespace mazerace::server {

class Host;

class BackgroundHost {
public:
    /// Takes the first free one of io::lanPorts ports from `first` on. By default it listens on every interface.
    /// Results go in the `dataFolder`. With none they are not kept, and a throwaway key stands in for one that cannot
    /// be had.
    static Result<std::unique_ptr<BackgroundHost>> start(const ServerConfig& config,
                                                         const std::optional<std::filesystem::path>& dataFolder,
                                                         const PublicAccess& access = {},
                                                         const Address& first = {.port = io::defaultPort});

    /// Tells the clients, and waits at most a quarter of a second for them to hear.
    ~BackgroundHost();
    BackgroundHost(const BackgroundHost&) = delete;
    BackgroundHost& operator=(const BackgroundHost&) = delete;

    std::uint16_t port() const { return m_port; }

private:
    explicit BackgroundHost(std::unique_ptr<Host> host);

    std::unique_ptr<Host> m_host;
    std::uint16_t m_port;
    std::thread m_thread;
};

} // namespace mazerace::server
