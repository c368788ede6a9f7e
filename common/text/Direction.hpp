// Which way a line runs. Within it, Unicode's bidirectional algorithm orders the words. The invisible marks that are
// added here are for drawing only: cleanText drops them, so no player can send one.
#pragma once

#include <string>
#include <string_view>

namespace mazerace::text {

enum class Direction { LeftToRight, RightToLeft };

/// The game speaks English, so a line that begins with an Arabic name still runs left to right. It runs right to left
/// only if all its letters do, or if directed() says so.
Direction directionOf(std::string_view line);

/// That of the first letter, if there is one: the way that a player's own message runs.
Direction writingDirectionOf(std::string_view text, Direction otherwise = Direction::LeftToRight);

/// The line, with a mark in front if it would not run that way by itself.
std::string directed(std::string_view line, Direction direction);

/// For a name that is put beside a number or another name, with which it could otherwise change places.
std::string isolated(std::string_view name);

} // namespace mazerace::text
