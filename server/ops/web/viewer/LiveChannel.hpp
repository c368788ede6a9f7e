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
    /// Each viewer is told the `pass`, with which it can come back once the room is locked.
    LiveChannel(const client::Themes& themes, LiveGrounds& grounds, bool caster, std::string pass)
        : m_themes(&themes), m_grounds(&grounds), m_caster(caster), m_pass(std::move(pass)) {}
    LiveChannel(const LiveChannel&) = delete; // Its room points at it.
    LiveChannel& operator=(const LiveChannel&) = delete;
    ~LiveChannel();

    void add(std::weak_ptr<HttpStream> stream, const std::string& pass);

    /// Forgets the browsers that have gone, and gives how many are left.
    int prune();

    BrowserRelay::Wish wish() const { return {static_cast<int>(m_viewers.size()), !m_room}; }
    void advance(const BrowserRelay::News& news, int speed, Time now);

private:
    using Streams = std::vector<std::weak_ptr<HttpStream>>;

    void sendClips(int speed, Time now);
    void admit(Streams& newcomers, Time now);

    const client::Themes* m_themes;
    LiveGrounds* m_grounds;
    bool m_caster;
    std::string m_pass;
    Streams m_waiting;  ///< For the room to open to them.
    Streams m_entitled; ///< Newcomers whom no lock keeps out.
    Streams m_viewers;
    std::optional<viewer::LiveRoom> m_room;
    std::deque<std::shared_ptr<const viewer::Ground>> m_lastGrounds; ///< A viewer may still be on the floor before.
    std::deque<SharedBytes> m_lastClips;                             ///< For a newcomer to start on.
    std::optional<protocol::Results> m_lastResults;                  ///< They stay on show once the room has closed.
    viewer::Json m_description;
    SharedBytes m_described;
    Time m_heartbeatAt;
};

} // namespace mazerace::server::web
