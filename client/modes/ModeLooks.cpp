// The list of the modes' looks.
#include "client/modes/expedition/ExpeditionClient.hpp"
#include "client/modes/haunt/HauntClient.hpp"
#include "client/modes/race/RaceClient.hpp"
#include "client/modes/spelunk/SpelunkClient.hpp"
#include "common/features/items/Components.hpp"

namespace mazerace::client {
namespace {

[[maybe_unused]] const bool registered = registerEntries<LookEntry>({
    {"race", &raceLook(), items::isWisp},
    {"tutorial", &tutorialLook(), items::isWisp},
    {"expedition", &expeditionLook()},
    {"spelunk", &spelunkLook()},
    {"haunt", &hauntLook()},
});

} // namespace
} // namespace mazerace::client
