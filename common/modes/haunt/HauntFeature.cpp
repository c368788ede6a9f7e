#include "common/modes/haunt/Components.hpp"
#include "common/modes/haunt/HauntMode.hpp"
#include "common/sim/PositionHistory.hpp"
#include "common/sim/Systems.hpp"
#include "common/sim/View.hpp"

#include <fmt/format.h>

namespace mazerace::haunt {
namespace {

/// At the nearest dot, or with none left the nearest portal, as the crow flies.
void pointAtNearestDot(View& view, const World& /*world*/, const std::vector<Prop>& props) {
    const bool cleared = HauntState::of(view.stage).dotsLeft == 0;
    std::optional<Vec> best;
    for (const auto& [maze, thing, takenBy] : props) {
        if (cleared ? thing.kind == kind::exit : thing.kind == kind::dot || thing.kind == kind::orb) {
            const Vec offset = view.offsetTo(thing.position);
            best = !best || lengthSquared(offset) < lengthSquared(*best) ? offset : best;
        }
    }
    view.exit.bearing = bearingOf(best.value_or(Vec{}));
}

std::string_view jsonSide(std::optional<Side> side) {
    constexpr std::array<std::string_view, 4> names{R"("right")", R"("down")", R"("left")", R"("up")"};
    return side ? names.at(static_cast<std::size_t>(*side)) : "null";
}

std::string ghostJson(const Thing& thing, const View& /*view*/) {
    const GhostLook look = GhostLook::from(thing.detail);
    return fmt::format(R"(,"role":"{}","state":"{}","heading":{})", nameOf(look.role), nameOf(look.state),
                       jsonSide(look.heading));
}

void observe(const View& view, ObservedFields& out) {
    const auto [dotsLeft, frightEndsAt] = HauntState::of(view.stage);
    const auto* rover = view.own.get<Rover>();
    out.stage +=
        fmt::format(R"(,"dots_left":{},"fright_ticks_left":{})", dotsLeft, std::max(frightEndsAt - view.tick, 0));
    out.you += rover == nullptr ? R"(,"rover":null)"
                                : fmt::format(R"(,"rover":{{"heading":{},"moving":{},"turn":{},"shielded":{}}})",
                                              jsonSide(rover->heading), rover->moving, jsonSide(rover->turn),
                                              shieldedAt(view.walker, view.tuning, view.tick + 1));
}

/// Every input says how late the screen is, but one that changed on every tick would cost bytes.
Hands handsToSend(Hands /*given*/, std::uint8_t lag, Hands sentBefore) {
    constexpr int wobbleTicks = 2;
    return {.lag = std::abs(lag - sentBefore.lag) > wobbleTicks || sentBefore.lag == 0 ? lag : sentBefore.lag};
}

} // namespace

const Feature& feature() {
    using Symbol = ThingType::Symbol;
    using enum EventType::Audience;
    static const Feature instance{
        .components =
            declare<HauntState, FrightLength, Rover, GhostContact, MazeDot, MazeGhost, GhostDen, PositionHistory>(),
        .things = {{.kind = kind::dot, .name = "dot", .symbol = Symbol::Speck, .predictedAs = &MazeDot::declaration},
                   {.kind = kind::orb,
                    .name = "orb",
                    .glints = true,
                    .symbol = Symbol::Coin,
                    .predictedAs = &MazeDot::declaration},
                   {.kind = kind::ghost, .name = "ghost", .moves = true, .glints = true, .json = ghostJson}},
        .events = {{event::orbEaten, "orb_eaten", Everyone},
                   {event::ghostEaten, "ghost_eaten", Witnesses},
                   {event::mazeCleared, "maze_cleared", Everyone}},
        .completeView = pointAtNearestDot,
        .handsToSend = handsToSend,
        .observe = observe};
    return instance;
}

} // namespace mazerace::haunt
