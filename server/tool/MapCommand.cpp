#include "server/tool/MapCommand.hpp"

#include "common/cli/Flags.hpp"
#include "server/maps/PlayabilityCheck.hpp"
#include "server/maps/ReadMap.hpp"
#include "server/tool/MazeExport.hpp"
#include "server/tool/Output.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace mazerace::tool {
namespace {

std::string describeMap(const maps::Draft& draft, int routeTiles, bool json) {
    const Tile size = draft.mask.size();
    if (json) {
        const nlohmann::ordered_json facts{{"width", size.x},
                                           {"height", size.y},
                                           {"coins", draft.coins.size()},
                                           {"teleporters", draft.teleporters.size()},
                                           {"route_tiles", routeTiles},
                                           {"lights", draft.lamps.size()},
                                           {"painted", draft.board != nullptr},
                                           {"warnings", draft.doubts}};
        return facts.dump() + '\n';
    }
    const maps::Place start = draft.placeOf(draft.starts.front());
    const maps::Place exit = draft.placeOf(draft.exits.front());
    const std::string verdict =
        draft.doubts.empty() ? "It can be played."
                             : fmt::format("It may have been misread: {}.\nLook at it with --out before you play.",
                                           fmt::join(draft.doubts, "; and "));
    return fmt::format("{}\nSize         {} by {} tiles\nRoute        {} tiles, from {},{} to {},{}\n"
                       "Coins        {}\nTeleporters  {}\nLights       {}\nLook         {}\n",
                       verdict, size.x, size.y, routeTiles, start.x, start.y, exit.x, exit.y,
                       draft.coins.empty() ? "placed from the seed" : std::to_string(draft.coins.size()),
                       draft.teleporters.size(), draft.lamps.size(),
                       draft.board ? "its painted board" : "the floor's theme");
}

} // namespace

MapCommand::MapCommand(cli::CommandLine& line)
    : m_line(line.command("map", "Reads a map: a picture, a Tiled map, text or a Moving AI map", examples)),
      m_check(m_line.command("check", "Says whether it can be played, and if not, what is wrong and where", examples)),
      m_show(m_line.command("show", "Prints it as it was read, playable or not", examples)) {
    for (cli::CommandLine* command : {&m_check, &m_show}) {
        command->argument("FILE", cli::path(m_request.file), "The map");
        cli::addMapReadingFlags(*command, m_request);
    }
    m_check.flag("--json", m_json, "Prints one JSON object");
    m_check.option("--out PICTURE", cli::path(m_out), "Draws the map there as a PNG, with a ring round each problem");
    m_show.option("--format FORMAT", cli::choice(m_format, {"text", "png"}), "text or png (default text)");
    m_show.option("--out FILE", cli::path(m_out), "Where to write it (default: stdout)");
}

int MapCommand::run() const {
    if (!m_check.chosen() && !m_show.chosen()) {
        return cli::complain(program, "name what to do with a map: check or show (see --help)", cli::exitBadInput);
    }
    if (std::error_code missing; std::filesystem::equivalent(m_request.file, m_out, missing)) {
        return cli::complain(program, "--out names the map itself, which would be lost", cli::exitBadInput);
    }
    Result<maps::Draft> draft = maps::readDraftFile(m_request.file, m_request.options);
    if (!draft) {
        return cli::complain(program, draft.error().message, cli::exitBadInput);
    }
    if (m_show.chosen()) {
        if (!draft->faults.empty()) {
            cli::complain(program, fmt::format("{}: {}", m_request.file, draft->faults.front()), cli::exitSuccess);
        }
        return deliver(m_format == "png" ? pngOf(sketchOf(*draft)) : textOf(sketchOf(*draft)), m_out);
    }

    const maps::CheckReport checkup = maps::checkMap(*draft, mapBody);
    for (const maps::Problem& problem : checkup.problems) {
        cli::complain(program, fmt::format("{}: {}", m_request.file, problem.message), cli::exitBadInput);
    }
    if (!m_out.empty()) {
        MazeExport sketch = sketchOf(*draft);
        for (const maps::Problem& problem : checkup.problems) {
            sketch.ringed.insert(sketch.ringed.end(), problem.places.begin(), problem.places.end());
        }
        if (const int status = deliver(pngOf(sketch), m_out); status != cli::exitSuccess) {
            return status;
        }
    }
    return checkup.problems.empty() ? deliver(describeMap(*draft, checkup.routeTiles, m_json)) : cli::exitBadInput;
}

} // namespace mazerace::tool
