// The screens before, between and after races. Each draws one part of a Frame and keeps nothing; `seconds` is how long
// it has been showing, for whatever moves on it.
#pragma once

#include "client/core/Frame.hpp"
#include "client/ui/Canvas.hpp"

namespace mazerace::client {

void drawConnecting(Canvas& canvas, const std::string& address, float seconds);
void drawReconnecting(Canvas& canvas, float seconds);
void drawFailed(Canvas& canvas, const std::string& problem);
void drawKeyChanged(Canvas& canvas, const std::string& address, const KeyChange& change);
void drawLobby(Canvas& canvas, const LobbyView& lobby, float seconds);

/// What the lobby waits for, and the keys that answer, at the foot of a screen. `readyAction` is what Enter does.
void drawLobbyPrompt(Canvas& canvas, const LobbyView& lobby, const std::string& readyAction, float top);

} // namespace mazerace::client
