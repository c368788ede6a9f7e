#include "common/sim/results/Awards.hpp"

#include <algorithm>

namespace mazerace {

void AwardBook::add(std::span<const Merit> merits) {
    for (const auto& [type, seat, value] : merits) {
        if (const auto [entry, isNew] = m_values[type].try_emplace(seat, value); !isNew) {
            entry->second = type->addsUp ? entry->second + value : std::max(entry->second, value);
        }
    }
}

std::vector<Award> AwardBook::awards() const {
    constexpr auto value = &std::pair<const Seat, int>::second;
    std::vector<Award> awards;
    for (const auto& [type, values] : m_values) {
        const auto& [seat, best] = *std::ranges::max_element(values, {}, value);
        if (best >= type->least && std::ranges::count(values, best, value) == 1 && awards.size() < mostAwards) {
            awards.push_back({std::string(type->title), seat, type->detail(best)});
        }
    }
    return awards;
}

} // namespace mazerace
