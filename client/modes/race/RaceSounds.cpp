#include "client/modes/race/RaceSounds.hpp"

#include "client/features/pickups/PickupSounds.hpp"

namespace mazerace::client {

const ModeSounds& raceSounds() {
    static const ModeSounds sounds = pickupSounds();
    return sounds;
}

} // namespace mazerace::client
