// Prints a table of docs/figures.md: what a player receives in one room of 64, and how truly the rivals are drawn from
// it. Network and time are simulated. It fails if a target is missed.
//
//     measure-crowds [MATCHES] [ROW]
#include "common/maze/LineOfSight.hpp"
#include "common/sim/Walking.hpp"
#include "tests/support/NetworkSimulation.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numeric>

namespace mazerace::test {
namespace {

constexpr Duration timePlayed = 60s; ///< From the end of the countdown, while the crowd is thickest.

struct Crowd {
    std::string mode;
    bots::Skill skill;
    Duration roundTrip;
    double loss = 0;
    std::optional<double> target; ///< In bytes a second.
};

struct Totals {
    double bytesIn = 0;
    std::int64_t snapshots = 0;
    std::int64_t corrections = 0;
    std::vector<float> errors; ///< In pixels, of each rival in the light that was drawn.
    std::int64_t undrawn = 0;
};

/// Where the server had those in the maze, by tick and seat.
using Places = std::map<Tick, std::map<Seat, Vec>>;

/// Holds a player's picture against the server's world at the moment that it shows.
void checkPicture(const client::LiveMatch& match, const World& world, const Places& places, Totals& totals) {
    const double shown = match.playbackClock().reading();
    const auto before = places.find(static_cast<Tick>(shown));
    const auto after = places.find(static_cast<Tick>(shown) + 1);
    const Seat own = match.predicted().seat;
    if (before == places.end() || after == places.end() || !before->second.contains(own)) {
        return;
    }
    const Vec eye = before->second.at(own);
    const client::Scene scene = match.scene({});
    for (const auto& [seat, place] : before->second) {
        if (seat == own || !after->second.contains(seat) || !within(place, eye, world.tuning.torchRadius) ||
            !rayArrives(world.mask(0), pixelOf(eye), pixelOf(place))) {
            continue;
        }
        const auto drawn = std::ranges::find(scene.rivals, seat, &client::SceneRacer::seat);
        if (drawn == scene.rivals.end()) {
            ++totals.undrawn;
            continue;
        }
        const auto truth = client::racerBetween(place, after->second.at(seat), 1, shown - before->first).feet;
        totals.errors.push_back(std::hypot(drawn->feet.x - truth.x, drawn->feet.y - truth.y));
    }
}

void addCounts(const NetworkSimulation& sim, int sign, Totals& totals) {
    for (const Player* player : sim.players()) {
        const client::NetworkView network = player->client->network();
        totals.bytesIn += sign * static_cast<double>(network.bytesIn);
        totals.snapshots += sign * std::int64_t{network.snapshots};
        totals.corrections += sign * std::int64_t{network.corrections};
    }
}

void play(const Crowd& crowd, const std::string& seed, Totals& totals) {
    constexpr Tick ticksBetweenChecks = 7; // So that they fall at every point between two snapshots.
    NetworkSimulation sim(
        seed, {.room = {.match = {.mode = crowd.mode, .seed = seed}, .seats = maxSeats, .minPlayers = maxSeats}});
    for (int index = 0; index < maxSeats; ++index) {
        sim.join("Racer " + std::to_string(index), link(crowd.roundTrip, {}, crowd.loss)).skill = crowd.skill;
    }
    if (!sim.runUntil([&] { return std::ranges::all_of(sim.players(), &Player::racing); })) {
        throw std::runtime_error("the match did not start");
    }
    Places places;
    sim.afterServerTick = [&] {
        const World& world = sim.world();
        for (const auto& walker : world.walkers) {
            if (inMaze(world, walker.id)) {
                places[world.tick][walker.id] = world.transforms.at(walker.id).position;
            }
        }
        for (const Player* player : sim.players()) {
            if (world.tick % ticksBetweenChecks == 0 && player->racing()) {
                checkPicture(*player->client->match(), world, places, totals);
            }
        }
    };
    addCounts(sim, -1, totals);
    sim.run(timePlayed);
    addCounts(sim, 1, totals);
}

bool measure(const Crowd& crowd, int matches) {
    Totals totals;
    for (int match = 0; match < matches; ++match) {
        play(crowd, "crowd-" + std::to_string(match), totals);
    }
    const double bytes = totals.bytesIn / maxSeats / matches / toSeconds(timePlayed);
    std::vector<float>& errors = totals.errors;
    std::ranges::sort(errors);
    const auto drawn = static_cast<double>(errors.size());
    const auto undrawn = static_cast<double>(totals.undrawn);
    fmt::print("| {} | {} | {} ms, {:.0f}% loss | {:.0f} | {} | {} of {} | {:.2f}, {:.2f} | {:.2f}% |\n", crowd.mode,
               bots::describe(crowd.skill).name, crowd.roundTrip / 1ms, 100 * crowd.loss, bytes,
               crowd.target ? fmt::format("{}", *crowd.target) : "", totals.corrections, totals.snapshots,
               std::accumulate(errors.begin(), errors.end(), 0.0) / drawn, errors.at(errors.size() * 99 / 100),
               100 * undrawn / (drawn + undrawn));
    return bytes <= crowd.target.value_or(bytes);
}

} // namespace
} // namespace mazerace::test

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): an exception should stop the measurement loudly.
    using namespace mazerace;
    using bots::Skill;
    const std::vector<test::Crowd> rows{
        {"spelunk", Skill::Normal, 20ms, 0, 4000},    {"spelunk", Skill::Expert, 20ms, 0, 4000},
        {"spelunk", Skill::Normal, 150ms, 0.05},      {"expedition", Skill::Normal, 20ms, 0, 2500},
        {"expedition", Skill::Expert, 20ms, 0, 2500}, {"expedition", Skill::Normal, 150ms, 0.05}};
    fmt::print(
        "| Mode | Bots | Link | Bytes/s down | Target | Snapshots that corrected | Rivals' error in pixels: mean, 99th "
        "percentile | Rivals in the light but not drawn |\n|---|---|---|---|---|---|---|---|\n");
    const std::vector<std::string> words(argv + 1, argv + argc);
    bool met = true;
    for (int row = 1; const test::Crowd& crowd : rows) {
        if (words.size() < 2 || std::stoi(words[1]) == row++) {
            met = test::measure(crowd, words.empty() ? 3 : std::stoi(words[0])) && met;
        }
    }
    return met ? 0 : 1;
}
