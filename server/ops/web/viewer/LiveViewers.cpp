#include "server/ops/web/viewer/LiveViewers.hpp"

#include "server/ops/web/Gzip.hpp"

namespace mazerace::server::web {

LiveViewers::LiveViewers(Host& host, LiveGrounds& grounds)
    : m_host(host), m_grounds(grounds), m_thread(std::bind_front(&LiveViewers::run, this)) {}

std::shared_ptr<HttpStream> LiveViewers::watch(BrowserRelay::Feed feed, const client::Themes& themes,
                                               ServerSecrets secrets, std::string pass) {
    // Some proxies hold the headers back until a part of the body has come.
    static const auto opening = std::make_shared<const std::string>(std::string(gzipHeader) + gzipPiece(":\n\n"));
    auto stream = std::make_shared<HttpStream>();
    stream->push(opening, io::now());
    const std::scoped_lock lock(m_mutex);
    m_newcomers.push_back({std::move(feed), &themes, std::move(secrets), std::move(pass), stream});
    m_arrived.notify_one();
    return stream;
}

void LiveViewers::run(const std::stop_token& stop) {
    io::lowerThreadPriority();
    std::unique_lock lock(m_mutex);
    while (m_arrived.wait(lock, stop, [this] { return !m_newcomers.empty() || m_count > 0; }) &&
           !stop.stop_requested()) {
        const std::vector<Newcomer> newcomers = std::exchange(m_newcomers, {});
        lock.unlock();
        const Time began = io::now();
        welcome(newcomers);
        advance();
        const Duration worked = io::now() - began;
        lock.lock();
        // It rests for at least as long as it has worked. If that is too little, the rooms skip ahead.
        m_arrived.wait_for(lock, stop, std::max(interval - worked, worked), [] { return false; });
    }
}

// With a new password or token, everyone must come in again.
void LiveViewers::welcome(const std::vector<Newcomer>& newcomers) {
    if (const ServerSecrets secrets = m_host.secrets(); std::exchange(m_secrets, secrets) != secrets) {
        m_channels.clear();
    }
    for (const Newcomer& newcomer : newcomers) {
        if (newcomer.secrets == m_secrets) {
            const std::string pass =
                toHex(Hasher("mazerace viewer pass").add(m_passKey).add(newcomer.feed.room).digest());
            m_channels.try_emplace(newcomer.feed, *newcomer.themes, m_grounds, newcomer.feed.caster, pass)
                .first->second.add(newcomer.stream, newcomer.pass);
        } else if (const std::shared_ptr<HttpStream> stream = newcomer.stream.lock()) {
            stream->close();
        }
    }
}

void LiveViewers::advance() {
    std::map<BrowserRelay::Feed, BrowserRelay::Wish> wanted;
    int count = 0;
    for (auto channel = m_channels.begin(); channel != m_channels.end();) {
        const int all = channel->second.prune();
        count += all;
        if (all > 0) {
            wanted.emplace(channel->first, channel->second.wish());
        }
        channel = all > 0 ? std::next(channel) : m_channels.erase(channel);
    }
    m_count = count;

    std::map<BrowserRelay::Feed, BrowserRelay::News> news;
    int speed = 1;
    if (!m_host.stopping()) {
        m_host.call([&](Server& server) {
            news = server.relay(wanted);
            speed = server.config().room.speed;
        });
    }
    for (const auto& [feed, itsNews] : news) {
        try {
            m_channels.at(feed).advance(itsNews, speed, io::now());
        } catch (const std::exception&) { // No picture is worth the matches that are running.
            m_channels.erase(feed);
        }
    }
}

} // namespace mazerace::server::web
