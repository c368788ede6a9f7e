// What racers and bots are told of the items.
#include "common/bots/JsonText.hpp"
#include "common/features/items/Gates.hpp"
#include "common/features/items/Items.hpp"
#include "common/features/items/Wisps.hpp"
#include "common/features/pickups/Pickups.hpp"
#include "common/sim/Systems.hpp"
#include "common/sim/Vision.hpp"

namespace mazerace::items {
namespace {

using bots::jsonDecimal;
using bots::jsonTiles;

/// A wisp and a racer see each other within its light.
void addWisps(View& view, const World& world) {
    const std::size_t before = view.things.size();
    for (const Prop& wisp : wispsOf(world)) {
        if (wisp.id() != view.seat && wisp.maze == view.maze && floodlights(wisp.thing, view.position)) {
            view.things.push_back(wisp.thing);
        }
    }
    for (const auto& [seat, score] :
         isWisp(view.score(), view.stage, view.tick) ? view.scores : std::vector<SeatScore>{}) {
        const Transform* racer = world.transforms.find(seat);
        if (Values scratch; racer != nullptr && racer->maze == view.maze && inMaze(world, seat) &&
                            within(racer->position, view.position, wispRadius) &&
                            std::ranges::find(view.things, seat, &Thing::id) == view.things.end()) {
            view.things.push_back(rivalThing(world, seat, scratch));
        }
    }
    if (view.things.size() != before) {
        std::ranges::sort(view.things, {}, &Thing::id);
    }
}

void addItemsToView(View& view, const World& world, const std::vector<Prop>& props) {
    if (!areOn(view.stage)) {
        return;
    }
    const auto gem = std::ranges::find_if(
        props, [&](const Prop& prop) { return prop.thing.kind == kind::gem && prop.maze == view.maze; });
    view.own.set(GemClue{gem != props.end() && !view.score().finishedAt
                             ? std::optional(bearingOf(gem->thing.position - view.position))
                             : std::nullopt});
    // A coin that is only remembered must not give away where the rivals are.
    for (Thing& thing : view.things) {
        thing.detail = thing.kind == kind::coin && !view.glints(thing) ? 0 : thing.detail;
    }
    addWisps(view, world);
}

std::vector<Prop> flaresAndWisps(const World& world) {
    std::vector<Prop> lights = wispsOf(world);
    for (const auto& [id, thrown] : world.table<Thrown>()) {
        if (const Transform& place = world.transforms.at(id); thrown.kind == kind::flare) {
            lights.push_back({place.maze, {id, kind::flare, place.position}});
        }
    }
    return lights;
}

Hands onlyTheButton(Hands given, std::uint8_t /*lag*/, Hands /*sentBefore*/) {
    return given.order.verb == verb::use ? Hands{.order = {verb::use}} : Hands{};
}

std::string thrownJson(const Thing& thing, const View& view) {
    const Thrown thrown = Thrown::from(thing);
    const Tick age = thrown.ageAt(view.tick);
    std::string json =
        fmt::format(R"(,"thrower":{},"ticks_left":{})", thrown.thrower, std::max(thrown.lifeTicks() - age, 0));
    if (thing.kind != kind::gate) {
        return json +
               fmt::format(R"(,"radius":{})", jsonTiles(thing.kind == kind::flare ? flareRadius : snufferRadius));
    }
    return json + fmt::format(R"(,"shuts_in_ticks":{},"upright":{},"length":{},"bars_you":{})",
                              std::max(warningTicks - age, 0), thrown.upright,
                              jsonDecimal(2 * std::int64_t{thrown.halfLength}, tilePixels),
                              bars(thrown, thing.position, view.seat, view.position));
}

std::string wispJson(const Thing& wisp, const View& /*view*/) {
    return fmt::format(R"(,"seat":{},"radius":{})", wisp.id, jsonTiles(wispRadius));
}

void observeItems(const View& view, ObservedFields& out) {
    const auto ticksUntil = [&](Tick tick) { return std::max(tick - view.tick - 1, 0); };
    const auto pocket = view.own.read<Pocket>();
    const std::optional<Bearing> bearing = view.own.read<GemClue>().bearing;
    const Vec direction = alongBearing(bearing.value_or(0), tileUnits);
    out.stage += R"(,"gems":)" + bots::jsonList(view.stage.shared.read<GemHolders>().seats, [](Seat seat) {
                     return seat != Event::nobody ? std::to_string(seat) : "null";
                 });
    out.you += fmt::format(R"(,"item":{},"item_ready_in_ticks":{},"dash_ticks":{},"snuffed_ticks":{},"wisp":{})",
                           pocket.item != Kind::None ? fmt::format(R"("{}")", nameOf(pocket.item)) : "null",
                           ticksUntil(pocket.readyAt), ticksUntil(pocket.dashUntil), ticksUntil(pocket.snuffedUntil),
                           isWisp(view.score(), view.stage, view.tick + 1));
    out.clues += !bearing ? R"(,"gem":null)"
                          : fmt::format(R"(,"gem":{{"degrees":{},"dx":{},"dy":{}}})",
                                        jsonDecimal(std::int64_t{*bearing} * 360, bearingSteps), jsonTiles(direction.x),
                                        jsonTiles(direction.y));
}

} // namespace

const Feature& feature() {
    using enum EventType::Audience;
    constexpr const Declaration* thrown = &Thrown::declaration;
    static const Feature instance{
        .components = declare<GemHolders, GemClue, Gem, Chest, Pocket, Thrown>(),
        .things =
            {{.kind = kind::gem, .name = "gem", .symbol = ThingType::Symbol::Star, .predictedAs = &Gem::declaration},
             {.kind = kind::chest, .name = "chest", .predictedAs = &Chest::declaration},
             {.kind = kind::flare,
              .name = "flare",
              .moves = true,
              .floodRadius = flareRadius,
              .predictedAs = thrown,
              .json = thrownJson},
             {.kind = kind::gate,
              .name = "gate",
              .moves = true,
              .glints = true,
              .predictedAs = thrown,
              .json = thrownJson},
             {.kind = kind::snuffer,
              .name = "snuffer",
              .moves = true,
              .glints = true,
              .predictedAs = thrown,
              .json = thrownJson},
             {.kind = kind::wisp, .name = "wisp", .moves = true, .floodRadius = wispRadius, .json = wispJson}},
        .events = {{event::gemTaken, "gem_taken", Everyone, true},
                   {event::chestOpened, "chest_opened", Owner},
                   {event::itemUsed, "item_used", Witnesses},
                   {event::itemHit, "item_hit", Everyone, true},
                   {event::barred, "barred"}},
        .completeView = addItemsToView,
        .floodlights = flaresAndWisps,
        .handsToSend = onlyTheButton,
        .observe = observeItems};
    return instance;
}

} // namespace mazerace::items
