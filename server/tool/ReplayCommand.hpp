// mazerace-tool replay info, verify and render.
#pragma once

#include "common/cli/CommandLine.hpp"
#include "common/replay/Replay.hpp"

namespace mazerace::tool {

class ReplayCommand {
public:
    static constexpr auto examples = "  mazerace-tool replay info match.mzr\n"
                                     "  mazerace-tool replay verify match.mzr --json\n"
                                     "  mazerace-tool replay render match.mzr --floor 2 --out routes.png";

    /// The command line then refers to this.
    explicit ReplayCommand(cli::CommandLine& line);
    ReplayCommand(const ReplayCommand&) = delete;
    ReplayCommand& operator=(const ReplayCommand&) = delete;

    bool chosen() const { return m_line.chosen(); }

    /// Gives the exit status.
    int run() const;

private:
    int verify(const replay::Replay& replay) const;
    int render(const replay::Replay& replay) const;

    cli::CommandLine m_line;
    cli::CommandLine m_info;
    cli::CommandLine m_verify;
    cli::CommandLine m_render;
    std::string m_file;
    std::string m_out;
    int m_floor = 1;
    bool m_json = false;
};

} // namespace mazerace::tool
