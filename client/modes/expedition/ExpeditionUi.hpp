#pragma once

#include "client/ui/ModeUi.hpp"

namespace mazerace::client {

struct KeyLabels;

const ModeUi& expeditionUi();

std::unique_ptr<ModeHud> makeExpeditionHud();
std::vector<Canvas::Hint> expeditionHints(const KeyLabels& keys);
EndingPicture expeditionEnding(std::string_view ending);

} // namespace mazerace::client
