// The modes that only the tests have. Linked with a program, they follow those of common/modes/Modes.cpp.
#include "tests/modes/common/sprint/SprintMode.hpp"

namespace mazerace {
namespace {

[[maybe_unused]] const bool registered = registerModes({&sprint::mode()});

} // namespace
} // namespace mazerace
