#pragma once

#include "common/bots/Brain.hpp"
#include "common/game/MatchOptions.hpp"

#include <set>

namespace mazerace::server {

struct RoomSettings {
    MatchOptions match; ///< An empty seed means a secret one for each match.
    int seats = 8;
    int minPlayers = 1;
    int fillTo = 0;          ///< Bots make the racers up to this many.
    std::optional<int> bots; ///< A number that a leader chose, instead.
    bots::Skill botSkill = bots::Skill::Normal;
};

struct ServerConfig {
    std::string name = "Mazerace";
    std::string password;
    std::set<std::string> bannedFingerprints;
    int maxRooms = 256;
    RoomSettings room;
};

} // namespace mazerace::server
