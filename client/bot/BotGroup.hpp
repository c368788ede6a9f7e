// The bots of one run, and the frames in which they are updated.
#pragma once

#include "client/bot/NetworkBot.hpp"

#include <list>

namespace mazerace::client {

class BotGroup {
public:
    /// The `timeout` is in seconds from `start`.
    BotGroup(io::EventLoop& loop, Time start, std::optional<double> timeout)
        : m_loop(&loop), m_start(start), m_timeout(timeout) {}

    /// Wanderers come in crowds. They cost less at 30 frames a second, and if they are not woken for each datagram.
    /// Call it before the first is added.
    void runAsCrowd() { m_crowd = true; }

    Result<NetworkBot*> add(const BotSetup& setup);
    std::list<NetworkBot>& bots() { return m_bots; }

    /// Of the server, once a bot has been told.
    int speed() const { return m_speed; }

    /// An error says what ended the run first: a signal or the timeout.
    Result<> runUntil(const std::function<bool()>& done);

private:
    void runFrame();

    io::EventLoop* m_loop;
    Time m_start;
    std::optional<double> m_timeout;
    std::list<NetworkBot> m_bots;
    bool m_crowd = false;
    bool m_fineSteps = false;
    int m_speed = 1;
    std::size_t m_frames = 0;
    Time m_nextFrame;
};

} // namespace mazerace::client
