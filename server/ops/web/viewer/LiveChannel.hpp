// One room's messages, each made and compressed once, and the browsers that are sent them as server-sent events.
#pragma once

#include "server/core/spectators/BrowserRelay.hpp"
#include "server/ops/web/viewer/LiveGrounds.hpp"
#include "server/viewer/LiveRoom.hpp"

namespace mazerace::server::web {

class LiveChannel {
public:
    /// The room is described at least this often, by which each end learns that the other has gone.
    static constexpr Duration heartbeat = 2s;

    /// The themes and the grounds must outlive it.
    LiveChannel(const client::Themes& themes, LiveGrounds& grounds, bool caster)
        : m_themes(&themes), m_grounds(&grounds), m_caster(caster) {}
    LiveChannel(const LiveChannel&) = delete; // Its room points at it.
    LiveChannel& operator=(const LiveChannel&) = delete;
    ~LiveChannel();

    void add(std::weak_ptr<HttpStream> stream) { m_waiting.push_back(std::move(stream)); }

    /// Forgets the browsers that have gone, and gives how many are left.
    int prune();

    BrowserRelay::Wish wish() const { return {static_cast<int>(m_viewers.size()), !m_room}; }
    void advance(const BrowserRelay::News& news, int speed, Time now);

private:
    using Streams = std::vector<std::weak_ptr<HttpStream>>;

    void sendClips(int speed, Time now);
    void admit(Time now);

    const client::Themes* m_themes;
    LiveGrounds* m_grounds;
    bool m_caster;
    Streams m_waiting; ///< For the room to open to them.
    Streams m_viewers;
    std::optional<viewer::LiveRoom> m_room;
    std::deque<std::shared_ptr<const viewer::Ground>> m_lastGrounds; ///< A viewer may still be on the floor before.
    std::deque<SharedBytes> m_lastClips;                             ///< For a newcomer to start on.
    viewer::Json m_description;
    SharedBytes m_described;
    Time m_heartbeatAt;
};

} // namespace mazerace::server::web
