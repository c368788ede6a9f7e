// What the podium and stderr both say of a seed that fails its check.
#pragma once

#include "client/core/ClientFrame.hpp"

namespace mazerace::client {

inline std::optional<std::string> seedProblem(SeedCheck check) {
    if (check == SeedCheck::WrongHash) {
        return "the server's seed does not fit the hash that it announced before the match";
    }
    if (check == SeedCheck::WrongWalls) {
        return "the server's seed does not give the walls that it showed in the match";
    }
    return std::nullopt;
}

} // namespace mazerace::client
