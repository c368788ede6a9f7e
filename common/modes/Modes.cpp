// The list of modes. Every program that plays or shows a match is linked with it.
#include "common/modes/expedition/ExpeditionMode.hpp"
#include "common/modes/haunt/HauntMode.hpp"
#include "common/modes/race/RaceMode.hpp"
#include "common/modes/spelunk/SpelunkMode.hpp"

namespace mazerace {
namespace {

[[maybe_unused]] const bool registered = registerModes({
    &race::mode(),
    &race::tutorial(),
    &expedition::mode(),
    &spelunk::mode(),
    &haunt::mode(),
});

} // namespace
} // namespace mazerace
