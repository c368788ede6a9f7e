// A bot's program in matches that wait for it. After a fault or an interrupt it stands still, so look after each step.
#pragma once

#include "common/bots/Brain.hpp"
#include "common/bots/ObservationWriter.hpp"
#include "common/exec/BotProcess.hpp"

namespace mazerace::exec {

class LockstepBot {
public:
    struct Listeners {
        std::function<void()> beforeErrors;        ///< See ChildProcess.
        std::function<void(std::int64_t)> waiting; ///< With the line's number, the first time that a wait gets long.
    };

    LockstepBot(Program program, const Listeners& listeners)
        : m_process(std::move(program), listeners.beforeErrors), m_onWaiting(listeners.waiting) {}
    LockstepBot(const LockstepBot&) = delete;
    LockstepBot& operator=(const LockstepBot&) = delete;

    /// The brain for one match. It refers to this.
    std::unique_ptr<bots::Brain> beginMatch(std::string_view mode);
    Input decide(const View& view, const std::shared_ptr<const KnownMaze>& maze);
    void endMatch(std::span<const Standing> standings);

    void hangUp() { m_process.hangUp(); }
    const std::optional<Fault>& fault() const { return m_process.fault(); }

private:
    bots::BotAnswer exchange(const std::string& observation);

    BotProcess m_process;
    bots::ObservationWriter m_observer;
    std::function<void(std::int64_t)> m_onWaiting;
};

} // namespace mazerace::exec
