// The list of modes, as the game's window shows them.
#include "client/core/ClientMode.hpp"

namespace mazerace::client {
namespace {

[[maybe_unused]] const bool registered = registerClientModes({
    {"race"},
    {"tutorial"},
    {"expedition"},
    {"spelunk"},
    {"haunt"},
});

} // namespace
} // namespace mazerace::client
