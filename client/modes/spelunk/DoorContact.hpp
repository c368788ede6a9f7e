#pragma once

#include "client/features/flight/ShipScene.hpp"
#include "common/modes/spelunk/Components.hpp"

namespace mazerace::client {

/// Whether the event is the own ship's bounce, and the thing is the door whose bars it touched.
inline bool bouncedOff(const SceneEvent& shown, const SceneThing& door) {
    if (!shown.self || shown.event.kind != event::bounced || door.thing.kind != kind::door) {
        return false;
    }
    const Door bars = Door::from(door.thing);
    const Spot contact = contactOf(shown);
    const Spot gap{std::abs(contact.x - door.centre.x), std::abs(contact.y - door.centre.y)};
    return (bars.upright ? gap.x : gap.y) < 2 * Door::halfThicknessPixels + 2 &&
           (bars.upright ? gap.y : gap.x) < static_cast<float>(bars.halfWidthPixels);
}

} // namespace mazerace::client
