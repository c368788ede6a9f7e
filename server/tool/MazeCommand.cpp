#include "server/tool/MazeCommand.hpp"

#include "common/cli/Flags.hpp"
#include "common/sim/mode/Mode.hpp"
#include "server/tool/MazeExport.hpp"
#include "server/tool/Output.hpp"

#include <nlohmann/json.hpp>

namespace mazerace::tool {
namespace {

constexpr int mazeJsonVersion = 1;

std::string mazeAsJson(const MazeLayout& layout, const MatchOptions& options) {
    const auto point = [](Pixel place) {
        return nlohmann::ordered_json{{"x", tileOf(place).x}, {"y", tileOf(place).y}};
    };
    const auto points = [&](const std::vector<Pixel>& places) {
        nlohmann::ordered_json list = nlohmann::ordered_json::array();
        std::ranges::transform(places, std::back_inserter(list), point);
        return list;
    };
    nlohmann::ordered_json den;
    if (layout.den) {
        den = {{"x", layout.den->corner.x},
               {"y", layout.den->corner.y},
               {"width", layout.den->size.x},
               {"height", layout.den->size.y},
               {"door", point(middleOf(layout.den->door()))}};
    }
    const nlohmann::ordered_json json{{"version", mazeJsonVersion},       {"seed", options.seed},
                                      {"generator", layout.generator},    {"width", layout.mask->size().x},
                                      {"height", layout.mask->size().y},  {"walls_hash", wallsHash(layout)},
                                      {"start", point(layout.start)},     {"exit", point(layout.exit)},
                                      {"coins", points(layout.coins)},    {"teleporters", points(layout.teleporters)},
                                      {"doors", points(layout.doors)},    {"den", den},
                                      {"tunnel_rows", layout.tunnelRows}, {"rows", rowsOf(sketchOf(layout))}};
    return json.dump() + '\n';
}

} // namespace

MazeCommand::MazeCommand(cli::CommandLine& line)
    : m_line(line.command("maze", "Prints the first maze that a server with the same options would use", examples)) {
    cli::addMazeFlags(m_line, m_options);
    m_line.option("--format FORMAT", cli::choice(m_format, {"text", "json", "png"}),
                  "text, json or png (default text)");
    m_line.option("--out FILE", cli::path(m_out), "Where to write it (default: stdout)");
}

int MazeCommand::run() const {
    if (m_options.seed.empty()) {
        return cli::complain(program, "maze needs --seed TEXT (see --help)", cli::exitBadInput);
    }
    if (const Result<> fit = cli::checkMazeFlags(m_options); !fit) {
        return cli::complain(program, fit.error().message, cli::exitBadInput);
    }
    const MazeLayout layout = findMode(m_options.mode)->layoutsOf(m_options, 1).front();
    if (m_format == "json") {
        return deliver(mazeAsJson(layout, m_options), m_out);
    }
    return deliver(m_format == "png" ? pngOf(sketchOf(layout)) : textOf(sketchOf(layout)), m_out);
}

} // namespace mazerace::tool
