// The looks of the modes that only the tests have.
#include "tests/modes/client/sprint/SprintClient.hpp"

namespace mazerace::client {
namespace {

[[maybe_unused]] const bool registered = registerEntries<LookEntry>({{"sprint", &sprintLook()}});

} // namespace
} // namespace mazerace::client
