// Takes commands from the tick, which cannot wait for them, and carries them out on a thread of its own. Players are
// answered in the words that the admin command prints.
#pragma once

#include "server/ops/admin/AdminContext.hpp"

#include <condition_variable>
#include <deque>
#include <thread>

namespace mazerace::server::admin {

class GameCommands {
public:
    static constexpr std::size_t maxWaiting = 64; ///< From moderators, and again from others. More get no answer.

    explicit GameCommands(AdminContext& context)
        : m_context(&context), m_thread([this](const std::stop_token& stop) { work(stop); }) {}

    void take(PlayerCommand command);
    void reload();

private:
    void work(const std::stop_token& stop);
    void carryOut(const PlayerCommand& command);

    AdminContext* m_context;
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::deque<PlayerCommand> m_waiting;
    bool m_reloadWanted = false;
    std::jthread m_thread;
};

} // namespace mazerace::server::admin
