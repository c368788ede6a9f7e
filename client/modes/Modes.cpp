// The list of modes, as the game's window shows them.
#include "client/core/ClientMode.hpp"
#include "client/modes/expedition/ExpeditionSounds.hpp"
#include "client/modes/haunt/HauntSounds.hpp"
#include "client/modes/race/RaceSounds.hpp"
#include "client/modes/spelunk/SpelunkSounds.hpp"

namespace mazerace::client {
namespace {

[[maybe_unused]] const bool registered = registerClientModes({
    {.name = "race", .sounds = &raceSounds()},
    {.name = "tutorial", .sounds = &raceSounds()},
    {.name = "expedition", .sounds = &expeditionSounds()},
    {.name = "spelunk", .sounds = &spelunkSounds()},
    {.name = "haunt", .sounds = &hauntSounds()},
});

} // namespace
} // namespace mazerace::client
