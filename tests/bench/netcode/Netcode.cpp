// Prints a table of docs/figures.md: five-floor matches of eight clients of mixed skills, on simulated links.
//
//     measure-netcode [MATCHES] [ROW]
#include "tests/support/NetworkSimulation.hpp"

#include <fmt/core.h>

namespace mazerace::test {
namespace {

struct Totals {
    std::int64_t snapshots = 0;
    std::int64_t corrections = 0;
    int coins = 0;
    int coinsTakenBack = 0;
    double bytesIn = 0;
    double bytesOut = 0;
    double seconds = 0;
    double bufferMs = 0;
    double interpolationMs = 0;
    int samples = 0;
};

using ShownCoins = std::map<const Player*, std::pair<int, int>>; ///< The floor, and the coins.

void countCoins(NetworkSimulation& sim, ShownCoins& shown, Totals& totals) {
    for (const Player* player : sim.players()) {
        if (player->racing()) {
            const std::pair now(player->view().stage.floor, player->view().score().coins);
            const std::pair before = std::exchange(shown[player], now);
            totals.coins += now.first == before.first && now > before ? 1 : 0;
            totals.coinsTakenBack += now < before ? 1 : 0;
        }
    }
}

void playMatch(const std::string& seed, const net::Faults& faults, Totals& totals) {
    constexpr std::array skills{bots::Skill::Expert, bots::Skill::Normal, bots::Skill::Easy, bots::Skill::Blind};
    NetworkSimulation sim(seed, {.room = {.minPlayers = 8}});
    for (std::size_t index = 0; index < 8; ++index) {
        sim.join("Racer " + std::to_string(index), faults).skill = skills.at(index % skills.size());
    }
    ShownCoins shown;
    sim.afterServerTick = [&] { countCoins(sim, shown, totals); };
    while (!sim.runMatch(1s)) {
        for (const Player* player : sim.players()) {
            totals.bufferMs += player->racing() ? player->client->network().inputBufferMs : 0;
            totals.interpolationMs += player->racing() ? player->client->network().interpolationMs : 0;
            totals.samples += player->racing() ? 1 : 0;
        }
    }
    for (const Player* player : sim.players()) {
        const client::NetworkView network = player->client->network();
        totals.snapshots += network.snapshots;
        totals.corrections += network.corrections;
        totals.bytesIn += static_cast<double>(network.bytesIn);
        totals.bytesOut += static_cast<double>(network.bytesOut);
        totals.seconds += toSeconds(sim.now().time_since_epoch());
    }
}

void measure(const char* label, const net::Faults& faults, int matches) {
    Totals totals;
    for (int match = 0; match < matches; ++match) {
        playMatch("measure-" + std::to_string(match), faults, totals);
    }
    fmt::print(
        "| {} | {} of {} ({:.2f}%) | {} of {} | {:.0f} ms | {:.0f} ms | {:.0f} | {:.0f} |\n", label, totals.corrections,
        totals.snapshots, 100.0 * static_cast<double>(totals.corrections) / static_cast<double>(totals.snapshots),
        totals.coinsTakenBack, totals.coins, totals.bufferMs / totals.samples, totals.interpolationMs / totals.samples,
        totals.bytesIn / totals.seconds, totals.bytesOut / totals.seconds);
}

} // namespace
} // namespace mazerace::test

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): an exception should stop the measurement loudly.
    using namespace mazerace;
    using namespace mazerace::test;
    fmt::print("| Link | Snapshots that corrected | Coins taken back | Input buffer | Interpolation | Bytes/s down | "
               "Bytes/s up |\n");
    fmt::print("|---|---|---|---|---|---|---|\n");
    const std::vector<std::pair<const char*, net::Faults>> rows{
        {"20 ms, clean", link(20ms)},
        {"200 ms, clean", link(200ms)},
        {"150 ms, ±20 ms, 5% loss, 2% duplicates", link(150ms, 20ms, 0.05, 0.02)},
        {"400 ms, ±40 ms, 25% loss, 2% duplicates", link(400ms, 40ms, 0.25, 0.02)}};
    const std::vector<std::string> words(argv + 1, argv + argc);
    for (int row = 1; const auto& [label, faults] : rows) {
        if (words.size() < 2 || std::stoi(words[1]) == row++) {
            measure(label, faults, words.empty() ? 10 : std::stoi(words[0]));
        }
    }
}
