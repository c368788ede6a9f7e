// Lag compensation: where something has lately been, so that a player can be judged by what their screen showed.
#pragma once

#include "common/sim/World.hpp"

namespace mazerace {

struct PositionHistory {
    static constexpr Declaration declaration{.name = "pasts"};
    /// A clean link at 150 ms needs about 17 ticks, and one with jitter and 5% loss about 25.
    static constexpr Tick longestLag = 30;

    std::array<Vec, longestLag + 2> places{};

    static PositionHistory standingAt(Vec place) {
        PositionHistory history;
        history.places.fill(place);
        return history;
    }
    Vec& at(Tick tick) { return places.at(static_cast<std::size_t>(tick) % places.size()); }
    Vec at(Tick tick) const { return places.at(static_cast<std::size_t>(tick) % places.size()); }

    void fields(FieldVisitor& visit) { visit({"places", bounds::position}, places); }
};

/// Call once everything has moved.
inline void rememberPlaces(World& world) {
    auto places = world.transforms.cursor();
    for (auto& [id, history] : world.table<PositionHistory>()) {
        if (const Transform* place = places.find(id)) {
            history.at(world.tick) = place->position;
        }
    }
}

} // namespace mazerace
