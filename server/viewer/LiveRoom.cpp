#include "server/viewer/LiveRoom.hpp"

#include "server/viewer/Panels.hpp"

namespace mazerace::viewer {

Result<> LiveRoom::receive(ByteView notice) {
    return protocol::decodeNotice(notice).and_then([&](const protocol::Notice& decoded) -> Result<> {
        if (const auto* packet = std::get_if<protocol::StreamPacket>(&decoded)) {
            return m_stream.receive(*packet, {}, [&](const protocol::StreamEntry& entry, const auto& /*timeline*/) {
                const auto* results = std::get_if<protocol::Results>(&entry);
                m_results = results != nullptr && results->matchOver ? std::optional(*results) : std::nullopt;
                m_boardsSinceResults = 0;
            });
        }
        if (const auto* state = std::get_if<protocol::RoomState>(&decoded)) {
            m_state = *state;
            m_scoreboard = state->matchRunning ? m_scoreboard : std::nullopt;
        } else if (const auto* board = std::get_if<protocol::Scoreboard>(&decoded)) {
            m_scoreboard = *board;
            constexpr int resultsSeconds = 8; // For viewers who are behind, and would miss them to a quick rematch.
            m_results = ++m_boardsSinceResults > resultsSeconds ? std::nullopt : m_results;
        }
        return {};
    });
}

std::optional<Json> LiveRoom::nextClip(int speed) {
    const replay::FloorTimeline* timeline = m_stream.timeline();
    if (timeline == nullptr || (m_floor && m_floor->cut != m_stream.cut())) {
        m_floor.reset();
    }
    if (timeline == nullptr) {
        return std::nullopt;
    }
    if (!m_floor) {
        m_floor = std::make_unique<Floor>(m_stream.cut(), client::StreamPlayer(*timeline), timeline->firstTick());
    }
    Floor& floor = *m_floor;
    const Tick length = clipTicks * speed;
    if (timeline->lastTick() - floor.nextTick > 4 * length) {
        floor.nextTick = timeline->lastTick() - 2 * length;
        ++m_jumps;
    }
    if (timeline->lastTick() - floor.nextTick < length) {
        return std::nullopt;
    }
    const auto frameAt = [&](Tick tick) {
        client::ClientFrame frame;
        floor.player.describe(frame, tick, m_jumps);
        frame.spectatorScene->map = m_state ? m_state->options.map : "";
        return frame;
    };
    if (!floor.ground) {
        floor.ground = std::make_shared<const Ground>(*m_themes, *frameAt(floor.nextTick).spectatorScene);
        floor.groundUrl = m_publish(floor.ground);
    }
    return floor.writer.write(frameAt, std::exchange(floor.nextTick, floor.nextTick + length), speed, *floor.ground,
                              floor.groundUrl);
}

Json LiveRoom::describe() const {
    const protocol::RoomState& state = m_state.value();
    Json panel;
    if (m_results) {
        panel = resultsPanel(*m_results, "The next match will show here.");
    } else if (m_scoreboard) {
        const std::string wait =
            fmt::format("So that nobody can be told the way, you will see each {} once it has ended.",
                        traitsOf(m_scoreboard->mode).floorWord);
        panel = scoreboardPanel(*m_scoreboard,
                                state.delayed ? wait : "These mazes are secret, so you see only the scores.");
    } else {
        panel = lobbyPanel(state);
    }
    return {{"delayed", state.delayed}, {"watching", state.spectators}, {"panel", std::move(panel)}};
}

} // namespace mazerace::viewer
