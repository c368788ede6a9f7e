#include "common/base/JsonWriter.hpp"
#include "common/modes/haunt/Components.hpp"
#include "common/modes/haunt/HauntMode.hpp"
#include "common/sim/Walking.hpp"
#include "common/sim/entities/PositionHistory.hpp"
#include "common/sim/view/View.hpp"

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

JsonValue jsonSide(std::optional<Side> side) {
    constexpr std::array names{"right", "down", "left", "up"};
    return side ? JsonValue(names.at(static_cast<std::size_t>(*side))) : nullptr;
}

void ghostJson(const Thing& thing, const View& /*view*/, JsonWriter& json) {
    const GhostLook look = GhostLook::from(thing.detail);
    json.add({{"role", nameOf(look.role)}, {"state", nameOf(look.state)}, {"heading", jsonSide(look.heading)}});
}

void observeHauntState(const View& view, JsonWriter& json) {
    const auto [dotsLeft, frightEndsAt] = HauntState::of(view.stage);
    json.add({{"dots_left", dotsLeft}, {"fright_ticks_left", std::max(frightEndsAt - view.tick, 0)}});
}

void observeRover(const View& view, JsonWriter& json) {
    if (const auto* rover = view.own.get<Rover>()) {
        json.addObject("rover", {{"heading", jsonSide(rover->heading)},
                                 {"moving", rover->moving},
                                 {"turn", jsonSide(rover->turn)},
                                 {"shielded", shieldedAt(view.walker, view.tuning, view.tick + 1)}});
    } else {
        json.add("rover", nullptr);
    }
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
        .observe = {.stage = observeHauntState, .you = observeRover}};
    return instance;
}

} // namespace mazerace::haunt
