#include "client/features/pickups/PickupsLook.hpp"
#include "tests/modes/client/sprint/SprintClient.hpp"
#include "tests/modes/common/sprint/SprintMode.hpp"

namespace mazerace::client {

const ModeLook& sprintLook() {
    static const ModeLook look{.features = {&pickupsLook},
                               .own = {.things = {{.kind = kind::flask, .colour = flaskColour, .frame = coinFrame}},
                                       .events = {{event::flaskDrunk, 20, {flaskColour, 2, 60, 30, 0.7F}}}}};
    return look;
}

} // namespace mazerace::client
