#include "client/app/Benchmark.hpp"
#include "client/app/Game.hpp"
#include "common/cli/CommandLine.hpp"
#include "common/io/process/Daemon.hpp"
#include "common/io/process/Display.hpp"
#include "server/host/MapLoading.hpp"
#include "server/router/PortMapper.hpp"
#include "server/storage/ReplayStore.hpp"

#include <clocale>
#include <cmath>

namespace mazerace::client {
namespace {

int giveUp(const std::string& message, int status) {
    io::alertWithoutConsole("Mazerace cannot start: " + message);
    return cli::complain(program, message, status);
}

Result<> loadFlaggedMap(GameOptions& options) {
    server::RoomSettings room;
    return server::offerMaps(room, options.map, {}).map([&](const std::vector<std::string>& warnings) {
        for (const std::string& warning : warnings) {
            cli::complain(program, warning, cli::exitSuccess);
        }
        options.match.map = room.match.map;
    });
}

int run(int argc, const char* const* argv) {
    io::outliveOutput(); // A closed pipe must not cost a run.
    GameOptions options;
    const float scale = io::windowScale(options.width, options.height);
    for (int* side : {&options.width, &options.height}) {
        *side = static_cast<int>(std::lround(static_cast<float>(*side) * scale));
    }
    if (const std::optional<int> status = parseFlags(argc, argv, options)) {
        return *status;
    }
    if (options.linkAlone && LinkInbox::handOver(options.link)) {
        return cli::exitSuccess;
    }
    if (const Result<> loaded = loadFlaggedMap(options); !loaded) {
        return giveUp(loaded.error().message, cli::exitBadInput);
    }
    if (options.server) {
        if (const Result<Credentials> credentials = loadCredentials(); !credentials) {
            return giveUp(credentials.error().message, cli::exitBadInput);
        }
    }
    std::optional<ActiveSession> viewing;
    if (!options.replay.empty()) {
        Result<replay::Replay> replay = storage::readReplay(options.replay);
        if (!replay) {
            return giveUp(replay.error().message, cli::exitBadInput);
        }
        viewing = SessionLauncher::watch(std::move(*replay));
    }
    EffectiveSettings preferences(options);
    if (preferences.warning()) {
        cli::complain(program, *preferences.warning(), cli::exitBadInput);
    }

    // Sound opens first, while this is the only thread.
    const bool silent = options.mute || options.benchmarkSeconds;
    const Result<std::unique_ptr<Audio>> audio = silent ? std::unique_ptr<Audio>() : Audio::open(assetsFolder(options));
    if (!audio) {
        return giveUp(audio.error().message, cli::exitFailure);
    }
    const auto display = UserInterface::open(
        {options.width, options.height, assetsFolder(options), options.match, options.benchmarkSeconds.has_value()},
        preferences.settings());
    if (!display) {
        return giveUp(display.error().message, cli::exitFailure);
    }
    if (options.benchmarkSeconds) {
        return runBenchmark(options, SessionLauncher(options, preferences.settings()), **display, std::move(viewing));
    }
    if (preferences.warning()) {
        (*display)->notify(*preferences.warning());
    }
    Game game(options, preferences, **display, audio->get());
    if (viewing) {
        game.begin(std::move(*viewing));
    }
    return game.run();
}

} // namespace
} // namespace mazerace::client

int main(int argc, char** argv) {
    // X composes dead keys by the locale's table, and that of "C" has no Greek or Czech letters.
    static_cast<void>(std::setlocale(LC_CTYPE, "C.UTF-8"));
    using namespace mazerace;
    const int status = cli::guard(client::program, [&] { return client::run(argc, argv); });
    server::PortMapper::awaitRemovals(2s); // The window has gone by now.
    return status;
}
