#include "client/features/items/ItemsReveal.hpp"

#include "common/features/items/Components.hpp"
#include "common/text/Clusters.hpp"

namespace mazerace::client {
namespace {

void drawGemSign(Canvas& canvas, Float2 centre, float opacity) {
    const Rgba colour(255, 120, 192);
    canvas.polygon(centre, std::array{Float2(-5, -7), Float2(5, -7), Float2(9, -2), Float2(0, 9), Float2(-9, -2)},
                   faded(colour, opacity));
    canvas.polygon(centre - Float2(0, 4), std::array{Float2(-3, -2), Float2(3, -2), Float2(5, 2), Float2(-5, 2)},
                   faded(paler(colour, 0.7F), opacity));
}

void drawGateSign(Canvas& canvas, Float2 centre, float opacity) {
    for (const float across : {-7.0F, -1.5F, 4.0F}) {
        canvas.rectangle({centre.x + across, centre.y - 8, 3, 16}, faded(ink::alarm, opacity));
    }
    canvas.rectangle({centre.x - 9, centre.y - 4, 18, 3}, faded(ink::alarm, opacity));
}

void drawSmokeSign(Canvas& canvas, Float2 centre, float opacity) {
    for (const Float2 puff : {Float2(-4, 3), Float2(4, 3), Float2(0, -3)}) {
        canvas.disc(centre + puff, 5.5F, faded({168, 144, 216}, opacity));
    }
}

bool isOwnSeat(const RevealView& view, Seat seat) {
    const RevealRoute* route = view.routeOf(seat);
    return route != nullptr && route->self;
}

/// Short enough that two fit in a line.
std::string retoldName(const RevealView& view, Seat seat, const char* you) {
    constexpr std::size_t longest = 11;
    const RevealRoute* route = view.routeOf(seat);
    if (route == nullptr || route->self) {
        return route != nullptr ? you : "Someone";
    }
    const std::vector<std::string_view> clusters = text::clustersOf(route->name);
    return clusters.size() <= longest ? route->name : text::joined(std::span(clusters).first(longest - 2)) + "…";
}

} // namespace

MilestoneText retellItems(const Event& event, const RevealView& view) {
    if (event.kind == event::gemTaken) {
        return {retoldName(view, event.seat, "You") + " took a gem", drawGemSign, true, isOwnSeat(view, event.seat)};
    }
    if (event.kind != event::itemHit) {
        return {};
    }
    const auto [item, thrower] = items::Hit::of(event);
    const bool gate = item == items::Kind::Gate;
    const std::string action = thrower == event.seat
                                   ? "ran into a gate"
                                   : (gate ? "barred " : "snuffed ") + retoldName(view, event.seat, "you");
    return {retoldName(view, thrower, "You") + " " + action, gate ? drawGateSign : drawSmokeSign, false,
            isOwnSeat(view, thrower) || isOwnSeat(view, event.seat)};
}

} // namespace mazerace::client
