// Counts the places that each network holds in a bounded table, so that a full table can make room at the cost of
// whoever holds most. A fixed cap on each network would have to be too low for a school or too high for a flood.
#pragma once

#include "common/base/Address.hpp"
#include "common/base/Time.hpp"

#include <map>
#include <optional>
#include <set>

namespace mazerace::net {

class SlotsPerNetwork {
public:
    struct Place {
        Time since{};
        std::uint64_t id = 0;

        friend auto operator<=>(const Place&, const Place&) = default;
    };

    struct Holding {
        std::size_t count = 0;
        Place oldest;
    };

    void add(const IpAddress& holder, const Place& place);

    /// Does nothing if the place was not added.
    void remove(const IpAddress& holder, const Place& place);

    std::size_t countFor(const IpAddress& holder) const;

    /// What the network with the most places holds. Of equals, the one with the oldest place.
    std::optional<Holding> largest() const;

private:
    struct LargestFirst {
        bool operator()(const Holding& a, const Holding& b) const {
            return a.count != b.count ? a.count > b.count : a.oldest < b.oldest;
        }
    };

    template <typename Change>
    void update(const IpAddress& holder, const Change& change);

    std::map<IpAddress, std::set<Place>> m_places;
    std::set<Holding, LargestFirst> m_ranking;
};

} // namespace mazerace::net
