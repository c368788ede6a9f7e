// The value of sim's --players.
#pragma once

#include "common/base/Result.hpp"
#include "common/bots/Brain.hpp"

namespace mazerace::tool {

struct SimPlayer {
    std::optional<bots::Skill> skill; ///< Empty for a program.
    std::string command;

    /// The skill's name, or exec:COMMAND.
    std::string label() const;
};

/// Adds to the players. A comma in quotes or after a backslash belongs to its command, which is left as it was written.
Result<> addSimPlayers(std::string_view list, std::vector<SimPlayer>& players);

} // namespace mazerace::tool
