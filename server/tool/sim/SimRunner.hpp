// Plays sim's matches one after another, on the server's own Match. The players' programs last as long as this does.
#pragma once

#include "common/exec/LockstepBot.hpp"
#include "server/core/match/Match.hpp"
#include "server/tool/sim/SimMatch.hpp"
#include "server/tool/sim/SimPlayers.hpp"
#include "server/tool/sim/SimProgress.hpp"

namespace mazerace::tool {

struct SimOptions {
    MatchOptions match;
    std::vector<SimPlayer> players; ///< By seat.
    int matches = 1;
    std::optional<int> thinkLimitMs;
    std::string recordIn; ///< Empty records nothing.
};

struct SimFailure {
    std::string cause;
    std::string details; ///< Whole lines, or nothing.
};

class SimRunner {
public:
    explicit SimRunner(SimOptions options);
    ~SimRunner();
    SimRunner(const SimRunner&) = delete;
    SimRunner& operator=(const SimRunner&) = delete;

    /// It fails if a program does, or on an interrupt.
    tl::expected<SimMatch, SimFailure> playNext();

    /// Call before printing anything.
    void hideProgress() { m_progress.hide(); }

private:
    void seatPlayers(server::Match& match);
    std::optional<SimFailure> failureIn(const World& world) const;

    SimOptions m_options;
    server::MatchSeeder m_seeder;
    SimProgress m_progress;
    std::map<Seat, exec::LockstepBot> m_programs;
    int m_played = 0;
};

} // namespace mazerace::tool
