// How a cup stands, in the words that its page and its rooms share.
#pragma once

#include "client/core/CupView.hpp"

namespace mazerace::client {

/// With its countdown, if it has one.
std::string cupStageText(const CupView& cup);
std::string cupRulesText(const CupView& cup);
/// How the player has fared. Empty if there is nothing to say.
std::string cupFortuneText(const CupView& cup);
const char* cupOutcomeText(const CupView& cup, const CupView::Row& row);

} // namespace mazerace::client
