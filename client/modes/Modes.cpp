// The list of modes, as the game's window shows them.
#include "client/modes/expedition/ExpeditionLook.hpp"
#include "client/modes/expedition/ExpeditionSounds.hpp"
#include "client/modes/expedition/ExpeditionUi.hpp"
#include "client/modes/haunt/HauntLook.hpp"
#include "client/modes/haunt/HauntSounds.hpp"
#include "client/modes/haunt/HauntUi.hpp"
#include "client/modes/race/RaceLook.hpp"
#include "client/modes/race/RaceUi.hpp"
#include "client/modes/spelunk/SpelunkLook.hpp"
#include "client/modes/spelunk/SpelunkSounds.hpp"
#include "client/modes/spelunk/SpelunkUi.hpp"

namespace mazerace::client {
namespace {

[[maybe_unused]] const bool registered = registerClientModes({
    {"race", &raceLook(), &raceUi(), &raceSounds()},
    {"tutorial", &tutorialLook(), &tutorialUi(), &raceSounds()},
    {"expedition", &expeditionLook(), &expeditionUi(), &expeditionSounds()},
    {"spelunk", &spelunkLook(), &spelunkUi(), &spelunkSounds()},
    {"haunt", &hauntLook(), &hauntUi(), &hauntSounds()},
});

} // namespace
} // namespace mazerace::client
