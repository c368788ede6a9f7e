#include "client/features/items/ItemSounds.hpp"
#include "client/features/items/ItemsLook.hpp"
#include "client/features/pickups/PickupSounds.hpp"
#include "client/features/pickups/PickupsLook.hpp"
#include "client/modes/race/RaceClient.hpp"

namespace mazerace::client {
namespace {

const ModeLook raceModeLook{.features = {&itemsLook, &pickupsLook},
                            .own = {{{.kind = kind::exit,
                                      .colour = coinColour,
                                      .lightRadius = 42,
                                      .draw = drawChest,
                                      .when = [](const View& view) { return view.stage.isLastFloor(); },
                                      .name = "treasure"}}},
                            .sideArrow = gemArrow};
const ModeLook tutorialModeLook{.features = {&itemsLook, &pickupsLook}, .sideArrow = gemArrow};

} // namespace

const ModeLook& raceLook() {
    return raceModeLook;
}

const ModeLook& tutorialLook() {
    return tutorialModeLook;
}

const ModeSounds& raceSounds() {
    static const ModeSounds sounds = pickupSounds().add(itemSounds());
    return sounds;
}

} // namespace mazerace::client
