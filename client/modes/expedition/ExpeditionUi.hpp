#pragma once

#include "client/modes/expedition/ExpeditionClient.hpp"
#include "client/ui/ModeUi.hpp"

namespace mazerace::client {

struct KeyLabels;

std::unique_ptr<ModeHud> makeExpeditionHud();
std::vector<Canvas::Hint> expeditionHints(const KeyLabels& keys);
EndingPicture expeditionEnding(std::string_view ending);

} // namespace mazerace::client
