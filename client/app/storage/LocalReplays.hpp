// The replays folder in the player's own data, to which they may also copy files. Nothing here changes a file in it.
#pragma once

#include "client/ui/UiActions.hpp"
#include "common/replay/Replay.hpp"

#include <filesystem>

namespace mazerace::client {

Result<std::filesystem::path> ownReplayFolder();

/// An error names the file.
Result<replay::Replay> readOwnReplay(const action::OwnReplay& which);

/// Quickly, from its first bytes. Empty if they do not say.
std::optional<std::int64_t> recordingDate(const std::filesystem::path& file);

/// It reads the whole file.
ReplaySummary summariseReplay(const std::filesystem::path& file);

/// Without their dates. If the database cannot be read, there are none.
std::vector<ReplayListing::Best> readOwnBests();

} // namespace mazerace::client
