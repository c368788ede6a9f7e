// mazerace-tool sim.
#pragma once

#include "server/tool/MatchFlags.hpp"
#include "server/tool/sim/SimRunner.hpp"

namespace mazerace::tool {

class SimCommand {
public:
    static constexpr auto examples =
        "  mazerace-tool sim --players expert,normal,easy --matches 100 --seed demo\n"
        "  mazerace-tool sim --players 'exec:python3 examples/bot.py,normal' --record replays --json";

    /// The command line then refers to this.
    explicit SimCommand(cli::CommandLine& line);
    SimCommand(const SimCommand&) = delete;
    SimCommand& operator=(const SimCommand&) = delete;

    bool chosen() const { return m_line.chosen(); }

    /// Gives the exit status.
    int run() const;

private:
    Result<> publish(const SimMatch& match, SimRunner& runner) const;

    cli::CommandLine m_line;
    SimOptions m_options;
    MatchFlags m_match;
    bool m_json = false;
    bool m_daily = false;
};

} // namespace mazerace::tool
