#include "common/net/SlotsPerNetwork.hpp"

namespace mazerace::net {

template <typename Change>
void SlotsPerNetwork::update(const IpAddress& holder, const Change& change) {
    const auto entry = m_places.try_emplace(networkOf(holder)).first;
    std::set<Place>& places = entry->second;
    if (!places.empty()) {
        m_ranking.erase({places.size(), *places.begin()});
    }
    change(places);
    if (places.empty()) {
        m_places.erase(entry);
    } else {
        m_ranking.insert({places.size(), *places.begin()});
    }
}

void SlotsPerNetwork::add(const IpAddress& holder, const Place& place) {
    update(holder, [&](std::set<Place>& places) { places.insert(place); });
}

void SlotsPerNetwork::remove(const IpAddress& holder, const Place& place) {
    update(holder, [&](std::set<Place>& places) { places.erase(place); });
}

std::size_t SlotsPerNetwork::countFor(const IpAddress& holder) const {
    const auto entry = m_places.find(networkOf(holder));
    return entry == m_places.end() ? 0 : entry->second.size();
}

std::optional<SlotsPerNetwork::Holding> SlotsPerNetwork::largest() const {
    return m_ranking.empty() ? std::nullopt : std::optional(*m_ranking.begin());
}

} // namespace mazerace::net
