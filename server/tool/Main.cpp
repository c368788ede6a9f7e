#include "common/cli/Flags.hpp"
#include "common/io/Files.hpp"
#include "server/tool/MazeFormats.hpp"
#include "server/tool/Output.hpp"
#include "server/tool/ReplayCommand.hpp"
#include "server/tool/SimCommand.hpp"

namespace mazerace::tool {
namespace {

constexpr auto examples = "  mazerace-tool maze --seed demo\n"
                          "  mazerace-tool maze --seed demo --maze-size 20 --loops 0 --format png --out maze.png";

int showMaze(const MatchOptions& options, const std::string& format, const std::string& out) {
    if (options.seed.empty()) {
        return cli::complain(program, "maze needs --seed TEXT (see --help)", cli::exitBadInput);
    }
    const race::Layout layout = race::buildLayout(options, 1, 0);
    Result<std::string> content = mazeAsText(layout);
    if (format == "json") {
        content = mazeAsJson(layout, options);
    } else if (format == "png") {
        content = mazeAsPng(layout);
    }
    const Result<> written = content.and_then(
        [&](const std::string& bytes) { return out.empty() ? print(bytes) : io::writeFile(out, bytes); });
    return written ? cli::exitSuccess : cli::complain(program, written.error().message, cli::exitFailure);
}

int run(int argc, const char* const* argv) {
    MatchOptions options;
    std::string format = "text";
    std::string out;

    cli::CommandLine line(program, "Works with Mazerace's mazes, bots and replays, without a server.",
                          std::string(examples) + '\n' + SimCommand::examples + '\n' + ReplayCommand::examples);
    cli::CommandLine maze =
        line.command("maze", "Prints the first maze that a server with the same options would use", examples);
    cli::addMazeFlags(maze, options);
    maze.option("--format FORMAT", cli::choice(format, {"text", "json", "png"}), "text, json or png (default text)");
    maze.option("--out FILE", cli::path(out), "Where to write it (default: stdout)");
    SimCommand sim(line);       // NOLINT(misc-const-correctness): parsing fills it in.
    ReplayCommand replay(line); // NOLINT(misc-const-correctness): parsing fills it in.
    if (const std::optional<int> status = line.parse(argc, argv)) {
        return *status;
    }
    if (maze.chosen()) {
        return showMaze(options, format, out);
    }
    if (sim.chosen()) {
        return sim.run();
    }
    if (replay.chosen()) {
        return replay.run();
    }
    return cli::complain(program, "name a command: maze, sim or replay (see --help)", cli::exitBadInput);
}

} // namespace
} // namespace mazerace::tool

int main(int argc, char** argv) {
    using namespace mazerace;
    return cli::guard(tool::program, [&] { return tool::run(argc, argv); });
}
