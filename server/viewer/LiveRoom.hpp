// A spectator that has no window: it takes the notices that one is sent, and gives the messages for browsers.
#pragma once

#include "client/core/watch/StreamReceiver.hpp"
#include "server/viewer/ClipWriter.hpp"

namespace mazerace::viewer {

class LiveRoom {
public:
    /// Makes a floor's ground public, and gives its URL.
    using PublishGround = std::function<std::string(std::shared_ptr<const Ground>)>;

    /// The themes must outlive it.
    LiveRoom(const client::Themes& themes, PublishGround publish) : m_themes(&themes), m_publish(std::move(publish)) {}

    Result<> receive(ByteView notice);

    /// Empty until enough of the stream has come for another. The first two are of what had already happened.
    std::optional<Json> nextClip(int speed);
    /// Whether the clips that it gave last are of a match that is still being shown.
    bool showsFloor() const { return m_stream.timeline() != nullptr; }

    /// Null until the room has described itself.
    const protocol::RoomState* state() const { return m_state ? &*m_state : nullptr; }
    /// The room, and what to show while there are no clips. Only once there is a state.
    Json describe() const;
    /// Empty unless the last that it showed was the end of a match.
    const std::optional<protocol::Results>& finalResults() const { return m_results; }

private:
    struct Floor {
        int cut = 0;
        client::StreamPlayer player;
        Tick nextTick = 0;
        std::shared_ptr<const Ground> ground;
        std::string groundUrl;
        ClipWriter writer;
    };

    const client::Themes* m_themes;
    PublishGround m_publish;
    client::StreamReceiver m_stream;
    std::unique_ptr<Floor> m_floor;
    int m_jumps = 0;
    std::optional<protocol::RoomState> m_state;
    std::optional<protocol::Scoreboard> m_scoreboard;
    std::optional<protocol::Results> m_results; ///< Of the last match.
    int m_boardsSinceResults = 0;               ///< One comes each second.
};

} // namespace mazerace::viewer
