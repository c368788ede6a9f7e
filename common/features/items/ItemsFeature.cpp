// What racers and bots are told of the items.
#include "common/bots/JsonText.hpp"
#include "common/features/items/Gates.hpp"
#include "common/features/items/Items.hpp"
#include "common/features/items/Wisps.hpp"
#include "common/features/pickups/Pickups.hpp"
#include "common/sim/Walking.hpp"
#include "common/sim/view/Visibility.hpp"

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
        if (ComponentValues scratch; racer != nullptr && racer->maze == view.maze && inMaze(world, seat) &&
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

void thrownJson(const Thing& thing, const View& view, JsonWriter& json) {
    const Thrown thrown = Thrown::from(thing);
    const Tick age = thrown.ageAt(view.tick);
    json.add({{"thrower", thrown.thrower}, {"ticks_left", std::max(thrown.lifeTicks() - age, 0)}});
    if (thing.kind != kind::gate) {
        json.add("radius", jsonTiles(thing.kind == kind::flare ? flareRadius : snufferRadius));
        return;
    }
    json.add({{"shuts_in_ticks", std::max(warningTicks - age, 0)},
              {"upright", thrown.upright},
              {"length", jsonDecimal(2 * std::int64_t{thrown.halfLength}, tilePixels)},
              {"bars_you", bars(thrown, thing.position, view.seat, view.position)}});
}

void wispJson(const Thing& wisp, const View& /*view*/, JsonWriter& json) {
    json.add({{"seat", wisp.id}, {"radius", jsonTiles(wispRadius)}});
}

void observeGems(const View& view, JsonWriter& json) {
    const auto holders = view.stage.shared.read<GemHolders>();
    json.beginArray("gems");
    for (const Seat seat : holders.seats) {
        json.add(JsonWriter::item, seat != Event::nobody ? JsonValue(seat) : nullptr);
    }
    json.endArray();
}

void observePocket(const View& view, JsonWriter& json) {
    const auto ticksUntil = [&](Tick tick) { return std::max(tick - view.tick - 1, 0); };
    const auto pocket = view.own.read<Pocket>();
    json.add({{"item", pocket.item != Kind::None ? JsonValue(nameOf(pocket.item)) : nullptr},
              {"item_ready_in_ticks", ticksUntil(pocket.readyAt)},
              {"dash_ticks", ticksUntil(pocket.dashUntil)},
              {"snuffed_ticks", ticksUntil(pocket.snuffedUntil)},
              {"wisp", isWisp(view.score(), view.stage, view.tick + 1)}});
}

void observeGemClue(const View& view, JsonWriter& json) {
    const std::optional<Bearing> bearing = view.own.read<GemClue>().bearing;
    if (!bearing) {
        json.add("gem", nullptr);
        return;
    }
    const Vec direction = alongBearing(*bearing, tileUnits);
    json.addObject("gem", {{"degrees", jsonDecimal(std::int64_t{*bearing} * 360, bearingSteps)},
                           {"dx", jsonTiles(direction.x)},
                           {"dy", jsonTiles(direction.y)}});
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
        .observe = {.stage = observeGems, .you = observePocket, .clues = observeGemClue}};
    return instance;
}

} // namespace mazerace::items
