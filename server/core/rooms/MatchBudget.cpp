#include "server/core/rooms/MatchBudget.hpp"

#include <fmt/core.h>

#include <cmath>

namespace mazerace::server {

Load costOf(const MatchOptions& options, int players, int bots) {
    constexpr double kibibytesPerPlayer = 64;
    const ModeTraits::Cost& cost = traitsOf(options.mode).cost;
    const int widening = (givenValue(options.generatorSettings, settings::tunnelWidth).value_or(1) + 1) / 2;
    double area = std::pow(static_cast<double>(options.mazeCells.value_or(cost.cells) * widening) / cost.cells, 2);
    if (options.map && options.map->content) {
        const Tile size = options.map->content->mask.size();
        area += size.x * size.y / std::pow(2 * cost.cells + 1, 2);
    }
    area = std::max(area, 1.0);
    return {.cores = (players * cost.playerMicros + (cost.matchMicros + bots * cost.botMicros) * std::sqrt(area)) / 1e6,
            .mebibytes =
                (players * kibibytesPerPlayer + (cost.matchKibibytes + bots * cost.botKibibytes) * area) / 1024};
}

void MatchBudget::charge(const IpAddress& network, const Load& load) {
    for (Load* sum : {&m_total, &m_byNetwork[network]}) {
        sum->cores += load.cores;
        sum->mebibytes += load.mebibytes;
    }
}

std::string MatchBudget::objection(const IpAddress& network, const Load& more) const {
    if (!m_machine) {
        return {};
    }
    const Load usable{m_machine->cores * machineShare, m_machine->mebibytes * machineShare - idleMebibytes};
    if (more.mebibytes > usable.mebibytes) {
        return "the server has too little memory for such a match; choose a smaller maze or fewer bots";
    }
    const auto own = m_byNetwork.find(network);
    const bool playing = own != m_byNetwork.end();
    for (const auto& [part, name] : {std::pair(&Load::cores, "time"), {&Load::mebibytes, "memory"}}) {
        // The host's own machine, as in a load test, has nobody to be fair to.
        if (playing && !isLoopback(network) &&
            own->second.*part + more.*part > networkShare * (usable.*part - m_total.*part + own->second.*part)) {
            return fmt::format("matches from your address have their share of the server's {} until one ends", name);
        }
        if (!m_byNetwork.empty() && m_total.*part + more.*part > usable.*part) {
            return fmt::format("the server has no {} to spare until a match ends", name);
        }
    }
    return playing && m_busy > busyShare ? "the server has no time to spare until a match ends" : "";
}

} // namespace mazerace::server
