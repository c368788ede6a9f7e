#include "server/tool/PathCommand.hpp"

#include "common/cli/Flags.hpp"
#include "common/io/files/TextFile.hpp"
#include "common/maze/search/PathSearch.hpp"
#include "common/sim/mode/MatchOptions.hpp"
#include "server/maps/MovingAiScenarios.hpp"
#include "server/maps/ReadMap.hpp"
#include "server/tool/Output.hpp"

#include <fmt/core.h>

namespace mazerace::tool {

PathCommand::PathCommand(cli::CommandLine& line)
    : m_line(line.command("path", "Prints the shortest length for each row of a Moving AI scenario file", examples)) {
    m_line.argument("MAP", cli::path(m_map), "A map of any format");
    m_line.argument("SCENARIOS", cli::path(m_scenarios), "The scenario file");
}

int PathCommand::run() const {
    const Result<maps::Draft> draft = maps::readDraftFile(m_map, {});
    if (!draft) {
        return cli::complain(program, draft.error().message, cli::exitBadInput);
    }
    if (!draft->faults.empty()) {
        return cli::complain(program, fmt::format("{}: {}", m_map, draft->faults.front()), cli::exitBadInput);
    }
    const Result<std::vector<maps::PathScenario>> scenarios =
        io::readTextFile(m_scenarios, maps::maxFileBytes).and_then([&](const std::string& text) {
            return maps::readScenarios(text, draft->mask.size()).map_error([&](const Error& error) {
                return Error{fmt::format("{}: {}", m_scenarios, error.message)};
            });
        });
    if (!scenarios) {
        return cli::complain(program, scenarios.error().message, cli::exitBadInput);
    }

    NavGraph ways(draft->mask, mapBody);
    PathSearch search(ways);
    for (const maps::PathScenario& scenario : *scenarios) {
        const std::optional<Patch> from = ways.mainPatch(scenario.start);
        const std::optional<Patch> to = ways.mainPatch(scenario.goal);
        const std::optional<Path> path = from && to ? search.find(*from, *to) : std::nullopt;
        const std::string line =
            path ? fmt::format("{:.6f}\n", static_cast<double>(path->length) / Path::sideLength) : "inf\n";
        if (const int status = deliver(line); status != cli::exitSuccess) {
            return status;
        }
    }
    return cli::exitSuccess;
}

} // namespace mazerace::tool
