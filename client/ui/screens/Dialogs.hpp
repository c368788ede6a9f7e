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

/// It stands in for the tutorial's podium.
void showTutorialEnd(const Page& page);

} // namespace mazerace::client
