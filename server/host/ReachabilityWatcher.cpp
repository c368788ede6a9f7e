#include "server/host/ReachabilityWatcher.hpp"

#include "common/io/sockets/NetworkInterfaces.hpp"

namespace mazerace::server {

ReachabilityWatcher::ReachabilityWatcher(const Address& listening, const PublicAccess& access, bool hosted)
    : m_facts{listening, io::ownAddresses(), access.address, std::nullopt, hosted}, m_news(m_facts) {
    if (!access.openRouter || isLoopback(listening.ip)) {
        return;
    }
    m_news->router.emplace();
    m_mapper.emplace(listening.port, [this](const RouterStatus& status) {
        NetworkFacts facts = m_facts;
        facts.own = io::ownAddresses(); // A router that has changed may be that of another network.
        facts.router = status;
        const std::scoped_lock lock(m_mutex);
        m_news = std::move(facts);
    });
}

std::optional<NetworkFacts> ReachabilityWatcher::takeNews() {
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_news, std::nullopt);
}

} // namespace mazerace::server
