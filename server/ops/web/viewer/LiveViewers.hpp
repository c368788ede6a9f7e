// All who watch rooms in browsers. A thread of its own collects what the BrowserRelay has kept, and makes their
// messages, so the tick does no more for a crowd than for one spectator.
#pragma once

#include "common/io/process/System.hpp"
#include "server/host/Host.hpp"
#include "server/ops/web/viewer/LiveChannel.hpp"

#include <atomic>

namespace mazerace::server::web {

class LiveViewers {
public:
    static constexpr Duration interval = 100ms;

    LiveViewers(Host& host, LiveGrounds& grounds);

    /// From any thread, for a viewer who has given the `secrets` that the feed needs. The themes must outlive this.
    std::shared_ptr<HttpStream> watch(BrowserRelay::Feed feed, const client::Themes& themes, ServerSecrets secrets,
                                      std::string pass);

    int count() const { return m_count; }

private:
    struct Newcomer {
        BrowserRelay::Feed feed;
        const client::Themes* themes = nullptr;
        ServerSecrets secrets;
        std::string pass;
        std::weak_ptr<HttpStream> stream;
    };

    void run(const std::stop_token& stop);
    void welcome(const std::vector<Newcomer>& newcomers);
    void advance();

    Host& m_host;
    LiveGrounds& m_grounds;
    std::map<BrowserRelay::Feed, LiveChannel> m_channels;
    ServerSecrets m_secrets; ///< That all in the channels have given.
    Digest m_passKey = io::entropy();
    std::atomic<int> m_count = 0;

    std::mutex m_mutex; ///< Guards the newcomers.
    std::condition_variable_any m_arrived;
    std::vector<Newcomer> m_newcomers;
    std::jthread m_thread;
};

} // namespace mazerace::server::web
