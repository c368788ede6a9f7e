#include "server/tool/MapCommand.hpp"
#include "server/tool/MazeCommand.hpp"
#include "server/tool/Output.hpp"
#include "server/tool/PathCommand.hpp"
#include "server/tool/ReplayCommand.hpp"
#include "server/tool/sim/SimCommand.hpp"
#include "server/tool/training/EnvCommand.hpp"

#include <fmt/core.h>

namespace mazerace::tool {
namespace {

/// Each command adds itself to the line, and parsing fills it in.
template <typename... Commands>
int runOneOf(int argc, const char* const* argv) {
    std::string examples;
    ((examples += fmt::format("{}{}", examples.empty() ? "" : "\n", Commands::examples)), ...);
    cli::CommandLine line(program, "Works with Mazerace's mazes, maps, bots and replays, without a server.", examples);
    const std::tuple<std::unique_ptr<Commands>...> commands{std::make_unique<Commands>(line)...};

    std::optional<int> status = line.parse(argc, argv);
    const auto runIfChosen = [&](const auto& command) {
        status = !status && command->chosen() ? command->run() : status;
    };
    (runIfChosen(std::get<std::unique_ptr<Commands>>(commands)), ...);
    return status ? *status
                  : cli::complain(program, "name a command: maze, map, path, sim, env or replay (see --help)",
                                  cli::exitBadInput);
}

} // namespace
} // namespace mazerace::tool

int main(int argc, char** argv) {
    using namespace mazerace::tool;
    return mazerace::cli::guard(program, [&] {
        return runOneOf<MazeCommand, MapCommand, PathCommand, SimCommand, EnvCommand, ReplayCommand>(argc, argv);
    });
}
