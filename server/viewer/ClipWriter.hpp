// Turns half a second of a floor into a clip: lists of what to draw, in JSON. A clip needs nothing that came before it,
// so a viewer can start at any one, and all viewers are sent the same bytes.
#pragma once

#include "client/core/ClientFrame.hpp"
#include "client/look/SpectatorFloor.hpp"
#include "server/viewer/Ground.hpp"
#include "server/viewer/Json.hpp"

namespace mazerace::viewer {

constexpr int clipFrames = 10;
constexpr Tick clipTicks = clipFrames * protocol::frameTicks;

class ClipWriter {
public:
    /// It is asked for each tick once, in order, and must give a frame with a spectatorScene.
    using FrameAt = std::function<client::ClientFrame(Tick)>;

    /// `groundUrl` is where the page finds that ground's pages. The clip takes `speed` times the usual ticks.
    Json write(const FrameAt& frameAt, Tick from, int speed, const Ground& ground, const std::string& groundUrl);

private:
    client::SpectatorFloor m_floor;
};

} // namespace mazerace::viewer
