#include "common/bots/JsonText.hpp"
#include "common/features/combat/Bestiary.hpp"
#include "common/modes/spelunk/Prizes.hpp"
#include "common/modes/spelunk/SpelunkMode.hpp"
#include "common/sim/Systems.hpp"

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

std::string doorJson(const Thing& thing, const View& view) {
    const Door door = Door::from(thing);
    return fmt::format(R"(,"rank":{},"open":{},"upright":{},"width":{})", door.rank, door.opensWith(view.score().coins),
                       door.upright, jsonDecimal(door.halfWidthPixels, tilePixels / 2));
}

std::string prizeJson(const Thing& thing, const View& /*view*/) {
    return fmt::format(R"(,"rank":{},"guarded":{})", Prize::from(thing).rank, Prize::from(thing).guarded);
}

std::string jsonPerSecond(int velocity) {
    return jsonDecimal(std::int64_t{velocity} * ticksPerSecond, std::int64_t{tileUnits} * velocityScale);
}

void observe(const View& view, ObservedFields& out) {
    const auto* ship = view.own.get<Ship>();
    if (ship == nullptr) {
        out.you += R"(,"ship":null)";
        return;
    }
    const auto [thrust, drag, bounce] = FlightTuning::of(view.tuning);
    const auto goal = QuestGoal::of(view);
    out.you += fmt::format(R"(,"ship":{{"vx":{},"vy":{},"thrust":{},"drag":{},"bounce":{},"doors_passed":{},)"
                           R"("goal":{{"kind":"{}","rank":{}}}}})",
                           jsonPerSecond(ship->velocity.x), jsonPerSecond(ship->velocity.y), jsonPerSecond(thrust),
                           jsonDecimal(drag, 1000), jsonDecimal(bounce, 100), ship->doorsPassed, typeOf(goal.kind).name,
                           goal.rank);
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
                                  .observe = observe};
    return instance;
}

} // namespace mazerace::spelunk
