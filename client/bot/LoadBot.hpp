// A wanderer for load tests. Its traffic is a real client's, since it has the same connection, snapshots and clock. It
// costs far less, since it predicts nothing but the walls, and keeps nothing to draw or to check.
#pragma once

#include "client/bot/NetworkBot.hpp"

namespace mazerace::client {

class LoadBot {
public:
    explicit LoadBot(const BotSetup& setup);

    // Its socket points at it.
    LoadBot(const LoadBot&) = delete;
    LoadBot& operator=(const LoadBot&) = delete;

    Result<> open(io::EventLoop& loop);
    void update();
    bool done() const;
    BotReport stop();

private:
    struct Race {
        InputSender sender;
        std::unique_ptr<bots::Brain> brain;
        KnownFloor atlas;
        std::shared_ptr<KnownMaze> maze;
        View view;                ///< The last snapshot's, but with the tick and position after `inputs`.
        std::deque<Input> inputs; ///< For each tick since that snapshot.
        std::vector<Vec> path;    ///< Where it was then, and after each of those.
    };

    void handleNotice(const protocol::Notice& notice);
    void handleSnapshot(ByteView bytes, Time now);
    void walk(Input input);
    void flush(Time now);

    ServerConnection m_link;
    std::optional<io::UdpSocket> m_socket;
    protocol::SnapshotReader m_reader;
    std::optional<Race> m_race;
    std::optional<protocol::MatchId> m_endedMatch;
    int m_speed = 1;
    Time m_startedAt;
    BotReport m_report;
};

} // namespace mazerace::client
