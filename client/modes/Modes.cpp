// The list of modes, as the game's window shows them.
#include "client/core/ClientMode.hpp"
#include "client/modes/expedition/ExpeditionLook.hpp"
#include "client/modes/haunt/HauntLook.hpp"
#include "client/modes/race/RaceLook.hpp"
#include "client/modes/spelunk/SpelunkLook.hpp"

namespace mazerace::client {
namespace {

[[maybe_unused]] const bool registered = registerClientModes({
    {.name = "race", .look = &raceLook()},
    {.name = "tutorial", .look = &tutorialLook()},
    {.name = "expedition", .look = &expeditionLook()},
    {.name = "spelunk", .look = &spelunkLook()},
    {.name = "haunt", .look = &hauntLook()},
});

} // namespace
} // namespace mazerace::client
