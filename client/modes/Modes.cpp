// The list of modes, as the game's window shows them.
#include "client/modes/expedition/ExpeditionClient.hpp"
#include "client/modes/haunt/HauntClient.hpp"
#include "client/modes/race/RaceClient.hpp"
#include "client/modes/spelunk/SpelunkClient.hpp"
#include "common/features/items/Components.hpp"

namespace mazerace::client {
namespace {

[[maybe_unused]] const bool registered = registerClientModes({
    {"race", &raceLook(), &raceUi(), &raceSounds(), items::isWisp},
    {"tutorial", &tutorialLook(), &tutorialUi(), &raceSounds(), items::isWisp},
    {"expedition", &expeditionLook(), &expeditionUi(), &expeditionSounds()},
    {"spelunk", &spelunkLook(), &spelunkUi(), &spelunkSounds()},
    {"haunt", &hauntLook(), &hauntUi(), &hauntSounds()},
});

} // namespace
} // namespace mazerace::client
