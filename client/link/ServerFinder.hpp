// The list behind "Join": recent servers and those on the LAN, each asked about once a second who it is and how
// busy. The asking runs on a thread of its own, so that a ping never includes the wait for a frame.
#pragma once

#include "common/io/sockets/HostNames.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace mazerace::client {

struct FoundServer {
    enum class State : std::uint8_t { Asking, Answered, Silent };

    io::HostPort address;
    bool onLan = false;
    State state = State::Asking;
    std::string name; ///< This and the rest are from the last answer.
    int players = 0;
    bool needsPassword = false;
    float pingMs = 0;
    bool takesGuests = false; ///< It is on the internet, and has rooms to spare, unlike a player's own game.
};

class ServerFinder {
public:
    static constexpr std::size_t maxRecentServers = 16;
    static constexpr std::size_t maxLanServers = 32;

    /// With `lan` it also broadcasts, until it is destroyed.
    ServerFinder(std::vector<io::HostPort> recent, bool lan);
    ~ServerFinder();
    ServerFinder(const ServerFinder&) = delete;
    ServerFinder& operator=(const ServerFinder&) = delete;

    /// Call every frame. It never waits for the network.
    void update();

    /// The recent ones in the order given, then the LAN's in the order found. Each is listed once, however many
    /// addresses it has. Only update() changes the list.
    const std::vector<FoundServer>& servers() const { return m_servers; }

private:
    class Search;
    std::unique_ptr<Search> m_search;
    std::vector<FoundServer> m_servers;
};

} // namespace mazerace::client
