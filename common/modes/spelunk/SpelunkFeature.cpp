#include "common/bots/JsonText.hpp"
#include "common/features/combat/Bestiary.hpp"
#include "common/modes/spelunk/Prizes.hpp"
#include "common/modes/spelunk/SpelunkMode.hpp"
#include "common/sim/Walking.hpp"

namespace mazerace::spelunk {
namespace {

using namespace bots;

void pointAtGoal(View& view, const World& /*world*/, const std::vector<Prop>& props) {
    view.exit.bearing = bearingOf(QuestGoal::of(view).placeAmong(props).value_or(view.position) - view.position);
}

bool isSound(const World& world) {
    const auto stands = [&](const auto& row) { return canStand(world, world.transforms.at(row.id)); };
    return std::ranges::all_of(world.table<Door>(), stands) &&
           std::ranges::all_of(world.table<GuardPost>(), [&](const auto& row) {
               const GuardPost& post = row.component;
               return stands(row) && isEnemy(post.kind) &&
                      (post.prize == 0 ? post.foughtBy == 0 : world.table<Prize>().find(post.prize) != nullptr);
           });
}

void doorJson(const Thing& thing, const View& view, JsonWriter& json) {
    const Door door = Door::from(thing);
    json.add({{"rank", door.rank},
              {"open", door.opensWith(view.score().coins)},
              {"upright", door.upright},
              {"width", jsonDecimal(door.halfWidthPixels, tilePixels / 2)}});
}

void prizeJson(const Thing& thing, const View& /*view*/, JsonWriter& json) {
    json.add({{"rank", Prize::from(thing).rank}, {"guarded", Prize::from(thing).guarded}});
}

double jsonPerSecond(int velocity) {
    return jsonDecimal(std::int64_t{velocity} * ticksPerSecond, std::int64_t{tileUnits} * velocityScale);
}

void observeShip(const View& view, JsonWriter& json) {
    const auto* ship = view.own.get<Ship>();
    if (ship == nullptr) {
        json.add("ship", nullptr);
        return;
    }
    const auto [thrust, drag, bounce] = FlightTuning::of(view.tuning);
    const auto goal = QuestGoal::of(view);
    json.beginObject("ship", {{"vx", jsonPerSecond(ship->velocity.x)},
                              {"vy", jsonPerSecond(ship->velocity.y)},
                              {"thrust", jsonPerSecond(thrust)},
                              {"drag", jsonDecimal(drag, 1000)},
                              {"bounce", jsonDecimal(bounce, 100)},
                              {"doors_passed", ship->doorsPassed}});
    json.addObject("goal", {{"kind", typeOf(goal.kind).name}, {"rank", goal.rank}});
    json.endObject();
}

ThingType prizeType(ThingKind kind, std::string_view name, ThingType::Symbol symbol) {
    return {.kind = kind,
            .name = name,
            .glints = true,
            .goal = ThingType::Goal::InOrderOfIds,
            .symbol = symbol,
            .predictedAs = &Prize::declaration,
            .json = prizeJson};
}

} // namespace

const Feature& feature() {
    using Symbol = ThingType::Symbol;
    static const Feature instance{.components = declare<Door, Prize, GuardPost>(),
                                  .things = {{.kind = kind::door,
                                              .name = "door",
                                              .symbol = Symbol::Bars,
                                              .predictedAs = &Door::declaration,
                                              .json = doorJson},
                                             prizeType(kind::keycard, "keycard", Symbol::Card),
                                             prizeType(kind::artifact, "artifact", Symbol::Star)},
                                  .events = {{event::prizeTaken, "prize_taken", EventType::Audience::Everyone, true}},
                                  .orders = {{verb::respawn, "respawn"}},
                                  .completeView = pointAtGoal,
                                  .barriers = barriersFor,
                                  .isSound = isSound,
                                  .observe = {.you = observeShip}};
    return instance;
}

} // namespace mazerace::spelunk
