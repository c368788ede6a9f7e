#include "client/app/GameOptions.hpp"

#include "common/cli/Flags.hpp"
#include "common/cli/MapFlags.hpp"
#include "common/io/process/System.hpp"
#include "common/protocol/Limits.hpp"

namespace mazerace::client {
namespace {

Result<> readSize(const std::string& text, GameOptions& options) {
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string::npos) {
        return failure("give it as WIDTHxHEIGHT, such as 1280x720");
    }
    return cli::integer(options.width, 640, 7680)(text.substr(0, cross)).and_then([&] {
        return cli::integer(options.height, 480, 4320)(text.substr(cross + 1));
    });
}

Result<> readLink(const std::string& text, GameOptions& options) {
    options.link = text;
    return looksLikeLink(text)
               ? Result<>{}
               : failure("a word was not expected; flags start with --, and an invite with mazerace://");
}

/// A link that was clicked comes after "--", and has no terminal to complain to. So the window says what is wrong.
Result<> settleLink(GameOptions& options, std::span<const char* const> words) {
    const bool clicked = words.size() == 2 && std::string_view(words.front()) == "--";
    options.linkAlone = clicked || words.size() == 1;
    if (options.server) {
        return failure("choose one of a link and --connect");
    }
    const Result<Invite> invite = parseInvite(options.link);
    return clicked ? Result<>{} : invite.map([&](const Invite& parsed) { options.server = parsed; });
}

Result<> checkDaily(const cli::CommandLine& line, const GameOptions& options) {
    for (const std::string flag : {"--room", "--ready", "--spectate", "--replay", "--benchmark"}) {
        if (line.given(flag)) {
            return failure("--daily does not go with " + flag + ": you run it yourself, in a room of your own");
        }
    }
    return cli::checkDailyFlags(line, options.match, options.map);
}

Result<> checkBenchmark(const GameOptions& options) {
    if (options.benchmarkSeconds && options.server) {
        return failure("--benchmark races solo, and does not go with --connect");
    }
    if (!options.benchmarkNear.empty() && !options.benchmarkSeconds) {
        return failure("--benchmark-near needs --benchmark");
    }
    return {};
}

} // namespace

std::filesystem::path assetsFolder(const GameOptions& options) {
    return options.assets.empty() ? io::shareFolder() / "mazerace" : std::filesystem::path(options.assets);
}

std::optional<int> parseFlags(int argc, const char* const* argv, GameOptions& options) {
    cli::CommandLine line(program,
                          "A maze race in the dark. WASD or the arrows move, F11 is fullscreen, Esc is the menu.",
                          "  mazerace\n"
                          "  mazerace --play\n"
                          "  mazerace --daily\n"
                          "  mazerace --play --floors 0\n"
                          "  mazerace --play --map garden.png\n"
                          "  mazerace --connect maze.example --name Mira --room friday\n"
                          "  mazerace 'mazerace://…'\n"
                          "  mazerace --connect maze.example --spectate\n"
                          "  mazerace --replay final.mzr");
    line.argument("LINK", [&](const std::string& text) { return readLink(text, options); }, "An invite to join by");
    line.flag("--play", options.play, "Races three bots at once, with no network");
    line.flag("--daily", options.daily, "Plays today's daily maze: with no network, or on the server of --connect");
    line.option("--connect HOST[:PORT]", cli::server(options.server), "Joins a server, or by an invite");
    line.option("--room NAME", cli::text(options.room, protocol::maxNameCharacters),
                "The room to join or make (default: any)");
    line.option("--name NAME", cli::text(options.name, protocol::maxNameCharacters), "What others see you as");
    line.option("--password TEXT", cli::secret(options.password, protocol::maxPasswordBytes), "The server's password");
    line.flag("--ready", options.ready, "Is ready for each match without being asked");
    line.flag("--spectate", options.spectate, "Watches the room instead of racing");
    line.option("--caster-token TEXT", cli::secret(options.casterToken, protocol::maxPasswordBytes),
                "The server's token, for watching live");
    line.option("--replay FILE", cli::path(options.replay), "Plays a recording");
    line.flag("--no-lan", options.noLan, "Never broadcasts to look for servers or a router on the local network");
    line.flag("--json", options.json, "Prints the screen and the racer's state whenever they change, for tests");

    line.group("Window");
    line.option(
        "--size WxH", [&](const std::string& text) { return readSize(text, options); }, "In pixels (default 1280x720)");
    line.flag("--fullscreen", options.fullscreen, "Starts in fullscreen");
    line.flag("--mute", options.mute, "Makes no sound");
    line.option("--assets DIR", cli::path(options.assets),
                "Where the pictures, sounds and font are (default: beside the program)");
    line.option("--benchmark SECONDS", cli::integer(options.benchmarkSeconds, 1, 3600),
                "Draws a race or a --replay as fast as it can, and prints the frame times");
    line.option("--benchmark-near KIND", cli::text(options.benchmarkNear, protocol::maxNameCharacters),
                "Hurries to such a thing, say a watcher, and times only the frames that show it");
    cli::addMatchFlags(line, options.match);
    cli::addMapFlags(line, options.map);
    cli::addFaultFlags(line, options.faults);

    if (const std::optional<int> status = line.parse(argc, argv)) {
        return status;
    }
    const std::span words(argv + 1, argv + argc);
    if (const Result<> fit = options.link.empty() ? Result<>{} : settleLink(options, words); !fit) {
        return cli::complain(program, fit.error().message, cli::exitBadInput);
    }
    if (const Result<> fit = options.daily ? checkDaily(line, options) : Result<>{}; !fit) {
        return cli::complain(program, fit.error().message, cli::exitBadInput);
    }
    if (options.play && options.server) {
        return cli::complain(program, "choose one of --play and --connect", cli::exitBadInput);
    }
    if (!options.replay.empty() && (options.play || options.server)) {
        return cli::complain(program, "--replay does not go with --play or --connect", cli::exitBadInput);
    }
    if ((options.spectate || !options.casterToken.empty()) && !options.server) {
        return cli::complain(program, "--spectate and --caster-token need --connect", cli::exitBadInput);
    }
    if (options.spectate && options.ready) {
        return cli::complain(program, "choose one of --spectate and --ready", cli::exitBadInput);
    }
    if (const Result<> fit = checkBenchmark(options); !fit) {
        return cli::complain(program, fit.error().message, cli::exitBadInput);
    }
    if (!options.replay.empty() && options.map != MapRequest{}) {
        return cli::complain(program, "--map does not go with --replay: a recording has its own", cli::exitBadInput);
    }
    if (options.server && (options.match != MatchOptions{} || options.map != MapRequest{})) {
        return cli::complain(program, "match options and --map do not go with --connect: the server chooses them",
                             cli::exitBadInput);
    }
    if (const Result<> fit = cli::checkMazeFlags(options.match, options.map); !fit) {
        return cli::complain(program, fit.error().message, cli::exitBadInput);
    }
    return std::nullopt;
}

} // namespace mazerace::client
