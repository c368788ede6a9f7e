#include "client/features/pickups/PickupSounds.hpp"
#include "client/features/pickups/PickupsLook.hpp"
#include "client/modes/race/RaceClient.hpp"

namespace mazerace::client {
namespace {

const ModeLook raceModeLook{{&pickupsLook},
                            {{{.kind = kind::exit,
                               .colour = coinColour,
                               .lightRadius = 42,
                               .draw = drawChest,
                               .when = [](const View& view) { return view.stage.isLastFloor(); },
                               .name = "chest"}}}};
const ModeLook tutorialModeLook{{&pickupsLook}};

} // namespace

const ModeLook& raceLook() {
    return raceModeLook;
}

const ModeLook& tutorialLook() {
    return tutorialModeLook;
}

const ModeSounds& raceSounds() {
    static const ModeSounds sounds = pickupSounds();
    return sounds;
}

} // namespace mazerace::client
