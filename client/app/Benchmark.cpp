#include "client/app/Benchmark.hpp"

#include "common/bots/Brain.hpp"
#include "common/cli/CommandLine.hpp"
#include "common/io/process/System.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace mazerace::client {
namespace {

void printFigures(std::vector<Duration> times, Duration total, const std::string& camera, bool json) {
    std::ranges::sort(times);
    const auto percentile = [&](std::size_t percent) {
        return toSeconds(times[(times.size() - 1) * percent / 100]) * 1000;
    };
    const double mean = toSeconds(total) * 1000 / static_cast<double>(times.size());
    if (json) {
        const auto rounded = [](double value, double scale) { return std::round(value * scale) / scale; };
        nlohmann::ordered_json figures{{"frames", times.size()},
                                       {"fps", rounded(1000 / mean, 10)},
                                       {"mean_ms", rounded(mean, 100)},
                                       {"p50_ms", rounded(percentile(50), 100)},
                                       {"p99_ms", rounded(percentile(99), 100)},
                                       {"max_ms", rounded(percentile(100), 100)}};
        if (!camera.empty()) {
            figures["camera"] = camera;
        }
        fmt::print("{}\n", figures.dump());
    } else {
        fmt::print(
            "{} frames, {:.1f} frames/s; frame time mean {:.2f} ms, p50 {:.2f} ms, p99 {:.2f} ms, max {:.2f} ms\n",
            times.size(), 1000 / mean, mean, percentile(50), percentile(99), percentile(100));
    }
}

ActiveSession startBenchmarkRace(const GameOptions& options, const SessionLauncher& launcher) {
    // Seeded, so that runs can be compared, and endless, unless it waits for a thing that may never come.
    MatchOptions match = options.match;
    match.floors = options.benchmarkNear.empty() ? 0 : match.floors;
    match.seed = match.seed.empty() ? "benchmark" : match.seed;
    return launcher.practice({.match = match});
}

/// A replay has no one torch to see by, so there a thing must be close to the leader, whom the cameras favour.
bool showsSought(const ClientFrame& frame, const std::string& sought, const UserInterface& display) {
    const auto isSought = [&](const SceneThing& each) { return typeOf(each.thing.kind).name == sought; };
    if (frame.scene) {
        return std::ranges::any_of(
            frame.scene->things, [&](const SceneThing& each) { return isSought(each) && display.shows(each.centre); });
    }
    const SpectatorScene& scene = *frame.spectatorScene;
    const auto leader = std::ranges::find(scene.racers, true, &ShownRacer::inMaze);
    if (leader == scene.racers.end()) {
        return false;
    }
    const Spot feet = leader->racer.feet;
    const std::vector<SceneThing>& things = scene.mazes.at(static_cast<std::size_t>(leader->maze.value())).things;
    return std::ranges::any_of(things, [&](const SceneThing& each) {
        return isSought(each) && std::hypot(each.centre.x - feet.x, each.centre.y - feet.y) < 6 * tilePixels;
    });
}

} // namespace

int runBenchmark(const GameOptions& options, const SessionLauncher& launcher, UserInterface& display,
                 std::optional<ActiveSession> replay) {
    const std::string& sought = options.benchmarkNear;
    const ActiveSession active = replay ? std::move(*replay) : startBenchmarkRace(options, launcher);
    const std::unique_ptr<bots::Brain> brain = bots::makeBrain(
        options.match.mode, sought.empty() ? bots::Skill::Normal : bots::Skill::Expert, Random(Digest{}));
    const InputSource inputSource = [&](const View& view, const auto& maze) { return brain->decide(view, maze); };

    std::vector<Duration> times;
    Duration total{};
    Duration elapsed{};
    Duration skipped{};
    UiState uiState = active.uiState;
    for (Time last = io::now(); total < std::chrono::seconds(*options.benchmarkSeconds);) {
        if (display.poll(static_cast<float>(toSeconds(elapsed + skipped))).paused) {
            return cli::complain(program, "the menu was opened, which would spoil the figures", cli::exitFailure);
        }
        ClientFrame frame = active.session->advance(inputSource, false);
        display.prepare(frame);
        uiState.frame = &frame;
        const bool ended = frame.playback ? frame.playback->paused : frame.status != ConnectionStatus::Playing;
        if (!display.draw(uiState).actions.empty() || (ended && sought.empty())) {
            return cli::complain(program, "the race ended before the benchmark did", cli::exitFailure);
        }
        if (ended) {
            break;
        }
        const Time now = io::now();
        elapsed = now - std::exchange(last, now);
        const Scene::Phase phase = frame.scene ? frame.scene->phase : frame.spectatorScene->phase;
        const bool counts = phase == Scene::Phase::Racing && (sought.empty() || showsSought(frame, sought, display));
        if (counts && skipped == 0s) {
            times.push_back(elapsed);
            total += elapsed;
        }
        // The way there is drawn too, so that as much ground is remembered as in play. A replay's countdown is the
        // time in which to choose a camera.
        const bool choosing = frame.playback && phase == Scene::Phase::Countdown;
        skipped = counts || sought.empty() || choosing ? 0s : active.session->hurry();
    }
    if (times.empty()) {
        return cli::complain(program, "the match ended with no " + sought + " seen", cli::exitFailure);
    }
    printFigures(std::move(times), total, display.activity().camera, options.json);
    return cli::exitSuccess;
}

} // namespace mazerace::client
