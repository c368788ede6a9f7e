// The solo runs that are saved in the player's data folder.
#pragma once

#include "client/ui/UiActions.hpp"

#include <filesystem>

namespace mazerace::client {

/// The latest few, and the very latest first.
std::vector<std::filesystem::path> ownSaves();

/// It reads each, which takes a moment.
std::vector<SavedRun> describeSaves(const std::vector<std::filesystem::path>& files);

} // namespace mazerace::client
