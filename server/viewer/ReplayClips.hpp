// An ended match, cut into clips for a browser. For one thread at a time.
#pragma once

#include "client/core/watch/ReplayPlayer.hpp"
#include "server/viewer/ClipWriter.hpp"

namespace mazerace::viewer {

class ReplayClips {
public:
    /// A browser fetches this many at once. Clip N begins at tick N * clipTicks.
    static constexpr int batchClips = 8;

    /// The themes must outlive it. A floor's ground has the URL `floorsUrl` + its index.
    ReplayClips(std::shared_ptr<const replay::Replay> replay, const client::Themes& themes, std::string floorsUrl)
        : m_player(std::move(replay)), m_themes(&themes), m_floorsUrl(std::move(floorsUrl)) {}

    /// What the timeline shows.
    Json outline();
    Result<Json> batch(int index);
    Result<std::string> groundPage(std::size_t floor, const Ground::Page& page);

private:
    const Ground& groundOf(std::size_t floor);
    Json clipAt(Tick from);

    client::ReplayPlayer m_player;
    const client::Themes* m_themes;
    std::string m_floorsUrl;
    std::optional<std::pair<std::size_t, Ground>> m_ground; ///< Of the floor that was asked for last.
    ClipWriter m_writer;
    std::optional<Tick> m_nextTick; ///< Where the last clip ended, unless the player has moved since.
};

} // namespace mazerace::viewer
