// The screens and sounds of the modes that only the tests have.
#include "tests/modes/client/sprint/SprintClient.hpp"

namespace mazerace::client {
namespace {

[[maybe_unused]] const bool registered = registerEntries<ClientMode>({{"sprint", &sprintUi(), &sprintSounds()}});

} // namespace
} // namespace mazerace::client
