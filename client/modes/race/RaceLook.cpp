#include "client/features/items/ItemsLook.hpp"
#include "client/features/pickups/PickupsLook.hpp"
#include "client/modes/race/RaceClient.hpp"

namespace mazerace::client {
namespace {

Label newsOfHit(const Event& hit) {
    return items::Hit::of(hit).item == items::Kind::Gate ? Label{"ran into a gate", ink::alarm}
                                                         : Label{"was snuffed", snufferColour};
}

const ModeWords raceWords{
    .events = {{event::gemTaken, "takes a gem", "took a gem", gemColour, true},
               {.kind = event::itemHit, .does = "is hit by an item", .colour = ink::alarm, .news = newsOfHit}}};

const ModeLook raceModeLook{.features = {&itemsLook, &pickupsLook},
                            .own = {{{.kind = kind::exit,
                                      .colour = coinColour,
                                      .lightRadius = 42,
                                      .draw = drawChest,
                                      .when = [](const View& view) { return view.stage.isLastFloor(); },
                                      .name = "treasure"}}},
                            .sideArrow = gemArrow,
                            .words = raceWords};
const ModeLook tutorialModeLook{.features = {&itemsLook, &pickupsLook}, .sideArrow = gemArrow, .words = raceWords};

} // namespace

const ModeLook& raceLook() {
    return raceModeLook;
}

const ModeLook& tutorialLook() {
    return tutorialModeLook;
}

} // namespace mazerace::client
