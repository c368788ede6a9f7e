// A replay, played in real time. It has no client and no server.
#pragma once

#include "client/app/sessions/Session.hpp"
#include "common/io/process/System.hpp"

namespace mazerace::client {

class ReplaySession final : public Session {
public:
    explicit ReplaySession(std::shared_ptr<const replay::Replay> replay) : m_player(std::move(replay)) {}

    ClientFrame advance(const InputSource& /*inputSource*/, bool paused) override {
        const Time now = io::now();
        const Duration elapsed = std::min(now - std::exchange(m_lastFrame, now), longestFrame);
        m_player.advance(paused ? 0s : elapsed);
        return m_player.takeFrame();
    }

    Duration hurry() override {
        m_lastFrame -= longestFrame;
        return longestFrame;
    }

    void withClient(const std::function<void(Client&, Time)>& /*act*/) override {}
    void withPlayer(const std::function<void(ReplayPlayer&)>& act) override { act(m_player); }

private:
    static constexpr Duration longestFrame = 250ms; ///< A stalled window skips nothing.

    ReplayPlayer m_player;
    Time m_lastFrame = io::now();
};

} // namespace mazerace::client
