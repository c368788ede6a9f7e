// mazerace-tool path.
#pragma once

#include "common/cli/CommandLine.hpp"

namespace mazerace::tool {

class PathCommand {
public:
    static constexpr auto examples = "  mazerace-tool path arena.map arena.map.scen";

    /// The command line then refers to this.
    explicit PathCommand(cli::CommandLine& line);
    PathCommand(const PathCommand&) = delete;
    PathCommand& operator=(const PathCommand&) = delete;

    bool chosen() const { return m_line.chosen(); }

    /// Gives the exit status.
    int run() const;

private:
    cli::CommandLine m_line;
    std::string m_map;
    std::string m_scenarios;
};

} // namespace mazerace::tool
