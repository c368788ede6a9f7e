#pragma once

#include "client/ui/ModeUi.hpp"

namespace mazerace::client {

/// Who took each gem, and whom each item hit.
MilestoneText retellItems(const Event& event, const RevealView& view);

} // namespace mazerace::client
