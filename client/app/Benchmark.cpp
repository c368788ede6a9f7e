#include "client/app/Benchmark.hpp"

#include "common/bots/Brain.hpp"
#include "common/cli/CommandLine.hpp"
#include "common/io/process/System.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace mazerace::client {
namespace {

void printFigures(std::vector<Duration> times, Duration total, bool json) {
    std::ranges::sort(times);
    const auto percentile = [&](std::size_t percent) {
        return toSeconds(times[(times.size() - 1) * percent / 100]) * 1000;
    };
    const double mean = toSeconds(total) * 1000 / static_cast<double>(times.size());
    if (json) {
        const auto rounded = [](double value, double scale) { return std::round(value * scale) / scale; };
        const nlohmann::ordered_json figures{{"frames", times.size()},
                                             {"fps", rounded(1000 / mean, 10)},
                                             {"mean_ms", rounded(mean, 100)},
                                             {"p50_ms", rounded(percentile(50), 100)},
                                             {"p99_ms", rounded(percentile(99), 100)},
                                             {"max_ms", rounded(percentile(100), 100)}};
        fmt::print("{}\n", figures.dump());
    } else {
        fmt::print(
            "{} frames, {:.1f} frames/s; frame time mean {:.2f} ms, p50 {:.2f} ms, p99 {:.2f} ms, max {:.2f} ms\n",
            times.size(), 1000 / mean, mean, percentile(50), percentile(99), percentile(100));
    }
}

} // namespace

int runBenchmark(const GameOptions& options, const SessionLauncher& launcher, UserInterface& display) {
    // Endless, so that the match lasts, and seeded, so that runs can be compared.
    MatchOptions match = options.match;
    match.floors = 0;
    match.seed = match.seed.empty() ? "benchmark" : match.seed;
    const ActiveSession active = launcher.practice({.match = match});
    const std::unique_ptr<bots::Brain> brain = bots::makeBrain(match.mode, bots::Skill::Normal, Random(Digest{}));
    const InputSource inputSource = [&](const View& view, const auto& maze) { return brain->decide(view, maze); };

    std::vector<Duration> times;
    Duration total{};
    Duration elapsed{};
    for (Time last = io::now(); total < std::chrono::seconds(*options.benchmarkSeconds);) {
        if (display.poll(static_cast<float>(toSeconds(elapsed))).paused) {
            return cli::complain(program, "the menu was opened, which would spoil the figures", cli::exitFailure);
        }
        ClientFrame frame = active.session->advance(inputSource, false);
        display.prepare(frame);
        const bool interrupted =
            !display.draw({.frame = &frame}).actions.empty() || frame.status != ConnectionStatus::Playing;
        if (interrupted) {
            return cli::complain(program, "the race ended before the benchmark did", cli::exitFailure);
        }
        const Time now = io::now();
        elapsed = now - std::exchange(last, now);
        if (frame.scene->phase == Scene::Phase::Racing) {
            times.push_back(elapsed);
            total += elapsed;
        }
    }
    printFigures(std::move(times), total, options.json);
    return cli::exitSuccess;
}

} // namespace mazerace::client
