// mazerace-tool env.
#pragma once

#include "server/tool/MatchFlags.hpp"
#include "server/tool/training/Episode.hpp"

namespace mazerace::tool {

class EnvCommand {
public:
    static constexpr auto examples =
        R"(  echo '{"reset": "demo"}' | mazerace-tool env --players agent,normal --repeat 4)";

    /// The command line then refers to this.
    explicit EnvCommand(cli::CommandLine& line);
    EnvCommand(const EnvCommand&) = delete;
    EnvCommand& operator=(const EnvCommand&) = delete;

    bool chosen() const { return m_line.chosen(); }

    /// Gives the exit status.
    int run() const;

private:
    cli::CommandLine m_line;
    EnvOptions m_options;
    MatchFlags m_match;
};

} // namespace mazerace::tool
