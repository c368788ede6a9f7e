#include "client/core/scene/DailyView.hpp"

namespace mazerace::client {

void DailyView::handle(const protocol::Notice& notice) {
    if (const auto* room = std::get_if<protocol::RoomState>(&notice)) {
        date = room->spectating ? "" : room->options.daily;
        if (date.empty()) {
            *this = {};
        }
    } else if (const auto* told = std::get_if<protocol::DailyTimes>(&notice)) {
        date = told->date;
        times = *told;
    } else if (const auto* roster = std::get_if<protocol::Roster>(&notice)) {
        if (std::exchange(run, roster->match) != roster->match) {
            floors.clear();
        }
    } else if (const auto* results = std::get_if<protocol::Results>(&notice)) {
        for (const auto& [racer, standing] : results->rows) {
            if (!results->matchOver && results->yourSeat == standing.seat && results->floor <= dailyFloors) {
                run = results->match;
                floors[results->floor] = standing.finishTicks;
            }
        }
    }
    if (times && times->date != date) {
        times.reset();
    }
}

std::optional<Tick> DailyView::best() const {
    if (!times) {
        return std::nullopt;
    }
    const auto own = std::ranges::find(times->rows, true, &protocol::DailyTimes::Row::you);
    return own != times->rows.end() ? std::optional(own->ticks) : std::nullopt;
}

std::optional<Tick> DailyView::timeOf(int floorCount) const {
    Tick sum = 0;
    for (int floor = 1; floor <= floorCount; ++floor) {
        const auto found = floors.find(floor);
        if (found == floors.end() || !found->second) {
            return std::nullopt;
        }
        sum += *found->second;
    }
    return sum;
}

} // namespace mazerace::client
