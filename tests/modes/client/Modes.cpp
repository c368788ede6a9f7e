// The modes that only the tests have, as the game's window shows them.
#include "tests/modes/client/sprint/SprintClient.hpp"

namespace mazerace::client {
namespace {

[[maybe_unused]] const bool registered = registerClientModes({{"sprint", &sprintLook(), &sprintUi(), &sprintSounds()}});

} // namespace
} // namespace mazerace::client
