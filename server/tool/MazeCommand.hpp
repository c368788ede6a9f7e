// mazerace-tool maze.
#pragma once

#include "common/cli/CommandLine.hpp"
#include "common/sim/mode/MatchOptions.hpp"

namespace mazerace::tool {

class MazeCommand {
public:
    static constexpr auto examples =
        "  mazerace-tool maze --seed demo\n"
        "  mazerace-tool maze --seed demo --generator spelunker --point down --branching 0.2\n"
        "  mazerace-tool maze --seed demo --maze-size 20 --loops 0 --format png --out maze.png";

    /// The command line then refers to this.
    explicit MazeCommand(cli::CommandLine& line);
    MazeCommand(const MazeCommand&) = delete;
    MazeCommand& operator=(const MazeCommand&) = delete;

    bool chosen() const { return m_line.chosen(); }

    /// Gives the exit status.
    int run() const;

private:
    cli::CommandLine m_line;
    MatchOptions m_options;
    std::string m_format = "text";
    std::string m_out;
};

} // namespace mazerace::tool
