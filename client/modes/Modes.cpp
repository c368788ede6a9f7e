// The list of modes, as the game's window shows them.
#include "client/modes/expedition/ExpeditionUi.hpp"
#include "client/modes/haunt/HauntUi.hpp"
#include "client/modes/race/RaceUi.hpp"
#include "client/modes/spelunk/SpelunkUi.hpp"

namespace mazerace::client {
namespace {

[[maybe_unused]] const bool registered = registerClientModes({
    {.name = "race", .ui = &raceUi()},
    {.name = "tutorial", .ui = &tutorialUi()},
    {.name = "expedition", .ui = &expeditionUi()},
    {.name = "spelunk", .ui = &spelunkUi()},
    {.name = "haunt", .ui = &hauntUi()},
});

} // namespace
} // namespace mazerace::client
