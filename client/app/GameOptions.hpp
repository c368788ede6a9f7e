#pragma once

#include "common/invite/Invite.hpp"
#include "common/maze/MapRequest.hpp"
#include "common/net/FaultyLink.hpp"
#include "common/sim/mode/MatchOptions.hpp"

#include <filesystem>

namespace mazerace::client {

constexpr auto program = "mazerace";

struct GameOptions {
    bool play = false;
    bool daily = false;
    MatchOptions match;
    MapRequest map;
    std::optional<Invite> server;
    std::string link;       ///< The first argument, as it was given.
    bool linkAlone = false; ///< It came with no flag, as when it is clicked.
    std::string room;
    std::optional<std::string> name;
    std::string password;
    bool ready = false;
    bool spectate = false;
    std::string casterToken;
    std::string replay;
    bool noLan = false;
    net::Faults faults;

    int width = 1280;
    int height = 720;
    bool fullscreen = false;
    bool mute = false;
    std::string assets;
    bool json = false;
    std::optional<int> benchmarkSeconds;
    std::string benchmarkNear; ///< The name of a kind of thing.
};

std::filesystem::path assetsFolder(const GameOptions& options);

/// The exit status, if the program should stop here.
std::optional<int> parseFlags(int argc, const char* const* argv, GameOptions& options);

} // namespace mazerace::client
