// The list of the modes' screens and sounds.
#include "client/modes/expedition/ExpeditionClient.hpp"
#include "client/modes/haunt/HauntClient.hpp"
#include "client/modes/race/RaceClient.hpp"
#include "client/modes/spelunk/SpelunkClient.hpp"

namespace mazerace::client {
namespace {

[[maybe_unused]] const bool registered = registerEntries<ClientMode>({
    {"race", &raceUi(), &raceSounds()},
    {"tutorial", &tutorialUi(), &raceSounds()},
    {"expedition", &expeditionUi(), &expeditionSounds()},
    {"spelunk", &spelunkUi(), &spelunkSounds()},
    {"haunt", &hauntUi(), &hauntSounds()},
});

} // namespace
} // namespace mazerace::client
