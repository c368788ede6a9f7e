// The value of --players, for sim and env.
#pragma once

#include "common/base/Result.hpp"
#include "common/bots/Brain.hpp"

namespace mazerace::tool {

struct SimPlayer {
    std::optional<bots::Skill> skill; ///< Empty for a program or an agent.
    std::string command;              ///< Only a program has one.

    /// The skill's name, exec:COMMAND, or agent.
    std::string label() const;
};

/// Who may play beside the built-in bots: sim's exec:COMMAND, or env's agent.
enum class ExternalBots { Programs, Agents };

/// Adds to the players. A comma in quotes or after a backslash belongs to its command, which is left as it was written.
Result<> addSimPlayers(std::string_view list, ExternalBots outsiders, std::vector<SimPlayer>& players);

} // namespace mazerace::tool
