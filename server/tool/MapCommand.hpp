// mazerace-tool map check and show.
#pragma once

#include "common/cli/MapFlags.hpp"

namespace mazerace::tool {

class MapCommand {
public:
    static constexpr auto examples = "  mazerace-tool map check castle.tmx --out problems.png\n"
                                     "  mazerace-tool map show drawing.png --start 290,0 --exit 400,581";

    /// The command line then refers to this.
    explicit MapCommand(cli::CommandLine& line);
    MapCommand(const MapCommand&) = delete;
    MapCommand& operator=(const MapCommand&) = delete;

    bool chosen() const { return m_line.chosen(); }

    /// Gives the exit status.
    int run() const;

private:
    cli::CommandLine m_line;
    cli::CommandLine m_check;
    cli::CommandLine m_show;
    MapRequest m_request;
    std::string m_format = "text";
    std::string m_out;
    bool m_json = false;
};

} // namespace mazerace::tool
