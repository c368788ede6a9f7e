// The line under a floor's results, by which a racer asks to go on and sees how many have.
#pragma once

#include "client/ui/screens/Page.hpp"

namespace mazerace::client {

/// Enter, a pad's confirm button or a click. Not Space, which a player may still be hammering to fire.
inline bool asksToGoOn(const Command& command) {
    return command.kind == Command::Kind::Click || (command.kind == Command::Kind::Confirm && command.key != "space");
}

/// For a frame with a scene and a floor's results. While the player is `typing`, Enter is the chat's.
void showGoOnPrompt(const Page& page, bool typing);

} // namespace mazerace::client
