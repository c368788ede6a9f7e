#include "client/bot/BotGroup.hpp"

#include "common/io/process/System.hpp"

#include <fmt/core.h>

namespace mazerace::client {

Result<NetworkBot*> BotGroup::add(const BotSetup& setup) {
    // Made-up delays end between frames, and a program must be shown each tick by itself.
    m_fineSteps = m_fineSteps || setup.faults.delay + setup.faults.jitter > 0s || setup.program;
    m_crowd = m_crowd && !m_fineSteps;
    return SocketClient::open(*m_loop, setup.client, setup.identity, setup.faults).map([&](auto link) {
        if (m_crowd) {
            link->stampArrivals();
        }
        return &m_bots.emplace_back(std::move(link), setup);
    });
}

void BotGroup::runFrame() {
    const std::size_t shifts = m_crowd ? inputSendTicks : 1;
    std::size_t turn = m_frames++;
    for (NetworkBot& bot : m_bots) {
        if (turn++ % shifts == 0) {
            bot.update();
            m_speed = std::max(m_speed, bot.client().speed());
        }
    }
    const Duration tick = ticksToDuration(1) / m_speed;
    m_nextFrame = std::max(m_nextFrame + (m_fineSteps ? std::min<Duration>(tick, 2ms) : tick), io::now());
    if (m_crowd) {
        m_loop->dozeUntil(m_nextFrame);
    }
    m_loop->runUntil(m_nextFrame);
}

Result<> BotGroup::runUntil(const std::function<bool()>& done) {
    for (; !done(); runFrame()) {
        if (m_loop->stopped()) {
            return failure("interrupted by a signal");
        }
        if (m_timeout && toSeconds(io::now() - m_start) >= *m_timeout) {
            return failure(fmt::format("timed out after {} s", *m_timeout));
        }
    }
    return {};
}

} // namespace mazerace::client
