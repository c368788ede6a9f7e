// Stands in a room as one spectator for all who watch it in browsers, and keeps what that spectator is sent. Nothing
// else of a running match reaches a browser, so none can see more than the room's policy shows a spectator.
#pragma once

#include "server/core/rooms/RoomDirectory.hpp"

namespace mazerace::server {

/// Why a browser without the caster token may watch no room here, or empty if it may.
std::string whyBrowsersMayNotWatch(const ServerConfig& config);

class BrowserRelay {
public:
    static constexpr int maxRooms = 64;
    static constexpr std::size_t maxKeptBytes = 8 * 1024 * 1024; ///< Past this, a feed that nobody collects restarts.

    struct Feed {
        std::string room; ///< With its case folded. A private room's is its code.
        bool caster = false;

        friend auto operator<=>(const Feed&, const Feed&) = default;
    };

    struct Wish {
        int browsers = 0;
        bool restart = false; ///< Whoever asks knows nothing of what came before.
    };

    struct News {
        std::string absence;    ///< Why there is nothing to watch, in words for the viewer. Empty if there is.
        bool restarted = false; ///< What came before no longer holds.
        std::vector<Bytes> notices;
    };

    /// Takes the feeds that are wanted, and ends the others. Gives what each has been sent since the last call.
    std::map<Feed, News> exchange(const std::map<Feed, Wish>& wanted, RoomDirectory& directory,
                                  const ServerConfig& config);

    /// False if the message is for a real connection.
    bool keep(Outbox::OutgoingMessage& outgoing);

private:
    static constexpr PeerId firstPeer = PeerId{1} << 63U; ///< The transport's count never gets there.

    struct Inbox {
        Feed feed;
        std::vector<Bytes> notices;
        std::size_t bytes = 0;
    };

    std::map<PeerId, Inbox> m_inboxes;
    PeerId m_nextPeer = firstPeer;
};

} // namespace mazerace::server
