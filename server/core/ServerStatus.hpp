// A server at one moment, as plain data for other threads.
#pragma once

#include "common/base/Address.hpp"
#include "common/base/Time.hpp"

#include <string>
#include <vector>

namespace mazerace::server {

/// Fit for anyone to see: it holds no seed, maze, position, secret, room code or player's address.
struct ServerStatus {
    struct Racer {
        std::string name;
        int livery = 0;
        bool bot = false;
        bool connected = true; ///< False while a lost player's place is kept.
        int points = 0;
    };

    struct Room {
        std::string name; ///< Empty for a private room.
        std::string mode;
        int seats = 0;
        int players = 0; ///< Connected, so without the server's own bots.
        int spectators = 0;
        bool matchRunning = false;
        int floor = 0;             ///< While a match runs.
        int floorCount = 0;        ///< 0 is endless.
        std::vector<Racer> racers; ///< None are listed for a private room.
        bool fixed = false;        ///< The host's or a cup's.
        bool vacant = false;       ///< Nobody is there, or has a place kept.
    };

    /// Since the start.
    struct Counts {
        std::int64_t matchesStarted = 0;
        std::int64_t roomFailures = 0;
        std::int64_t refusals = 0;
        std::int64_t heldTicks = 0; ///< That rooms waited for their next floors.
    };

    std::string name;
    std::string motd;
    bool needsPassword = false;
    bool hasAllowList = false;
    bool draining = false;
    bool browsersMayWatch = true;
    int players = 0; ///< Connected, and in a room.
    int spectators = 0;
    int connections = 0; ///< Those, with whoever is browsing or still greeting.
    int capacity = 0;    ///< Seats in as many rooms as there may be.
    int freeRooms = 0;   ///< That newcomers could open and race in now.
    std::vector<Room> rooms;
    Counts counts;
    std::string invite; ///< A link to the server. Its Host fills this in.
    std::string publicUrl;
    std::string downloadUrl;
};

/// What a browser may have to give. Each is empty if the server has none.
struct ServerSecrets {
    std::string password;
    std::string inviteSecret;
    std::string casterToken;

    friend bool operator==(const ServerSecrets&, const ServerSecrets&) = default;
};

/// For the host's eyes only.
struct PlayerStatus {
    std::string name;
    std::string identity; ///< A fingerprint.
    Address address;
    std::string room; ///< Empty while browsing. A private room's is not its code.
    bool bot = false;
    Duration roundTrip{};
    bool spectator = false;
};

} // namespace mazerace::server
