// Keeps a running server's Reachability up to date: it has the router's port opened, if that was asked for, and hears
// what comes of it.
#pragma once

#include "server/host/Reachability.hpp"
#include "server/router/PortMapper.hpp"

#include <mutex>

namespace mazerace::server {

class ReachabilityWatcher {
public:
    ReachabilityWatcher(const Address& listening, const PublicAccess& access, bool hosted);

    /// The facts, the first time and whenever they have changed. It never waits for the network.
    std::optional<NetworkFacts> takeNews();

private:
    NetworkFacts m_facts;
    std::mutex m_mutex; ///< Guards the next.
    std::optional<NetworkFacts> m_news;
    std::optional<PortMapper> m_mapper;
};

} // namespace mazerace::server
