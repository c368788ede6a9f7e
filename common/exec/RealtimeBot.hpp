// A bot's program in matches that wait for nobody. Nothing here waits either.
//
// A view is shown as soon as it has been predicted, and the input that follows it is not needed until a tick later. So
// a program that answers within a tick steers just as it does in lockstep. A slower one skips views, and its last
// input is repeated meanwhile.
#pragma once

#include "common/bots/ObservationWriter.hpp"
#include "common/exec/BotProcess.hpp"

namespace mazerace::exec {

class RealtimeBot {
public:
    explicit RealtimeBot(Program program) : m_process(std::move(program)) {}

    void beginMatch(std::string_view mode);
    void endMatch(std::span<const Standing> standings);

    /// Call every frame, before steering.
    void listen();

    /// Whether a match that is sped up should wait before it asks for the input after this view. The program gets as
    /// long as it would at the usual speed.
    bool needsTime(const View& view) const;

    /// The input for the tick after the view's.
    Input steer(const View& view);

    /// Call every frame of a match, after steering, with the newest view.
    void show(const View& view, const std::shared_ptr<const KnownMaze>& maze);

    /// Whether the program has answered all that there is to tell it, or has had time enough since the match ended.
    bool settled() const;

    void hangUp();
    const std::optional<Fault>& fault() const { return m_process.fault(); }

private:
    /// Of the current match.
    struct Turn {
        std::optional<Tick> shownTick;
        std::optional<bots::BotAnswer> answer; ///< To that tick's view, and not applied yet.
        Input held;
        Tick heldUntil = 0;
    };

    BotProcess m_process;
    bots::ObservationWriter m_observer;
    std::optional<Turn> m_turn;
    std::optional<std::string> m_lastWords; ///< The end of a match, until the program is free to hear it.
    Time m_endedAt;
};

} // namespace mazerace::exec
