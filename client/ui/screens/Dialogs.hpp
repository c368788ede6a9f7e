// The small screens that say how a connection stands, or ask one question.
#pragma once

#include "client/ui/screens/Page.hpp"

namespace mazerace::client {

void showConnecting(const Page& page);
void showReconnecting(const Page& page);
void showKeyChanged(const Page& page);
void showPasswordPrompt(const Page& page, TextEdit& password);
void showFailure(const Page& page);

/// For the host of a game that friends are in. Empty until it is answered.
std::optional<bool> showEndGameQuestion(const Page& page);
std::optional<bool> showEndMatchQuestion(const Page& page);
std::optional<bool> showRestartQuestion(const Page& page);
std::optional<bool> showBanQuestion(const Page& page, const std::string& detail);
std::optional<bool> showCancelCupQuestion(const Page& page);
/// For a link that came while the player was in a room.
void showInviteQuestion(const Page& page);

/// It stands in for the tutorial's podium.
void showTutorialEnd(const Page& page);

} // namespace mazerace::client
