// What the replay commands say, in words and as JSON. docs/bots/tool.md describes each.
#pragma once

#include "common/replay/Verify.hpp"

namespace mazerace::tool {

std::string infoAsText(const replay::Replay& replay, std::size_t fileBytes);
std::string infoAsJson(const replay::Replay& replay, std::size_t fileBytes);

std::string verdictAsText(const replay::Replay& replay, const replay::Verdict& verdict);
std::string verdictAsJson(const replay::Replay& replay, const replay::Verdict& verdict);

/// A route picture's legend, with the names that this machine may have no font for.
std::string legendAsText(const replay::FloorTimeline& timeline);

} // namespace mazerace::tool
