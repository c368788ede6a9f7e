// Everyone who is connected, and what they ask for. It takes their greetings to the gate, finds them rooms, and passes
// the rest of what they say on to those. It answers only through the outbox.
#pragma once

#include "server/core/Gate.hpp"
#include "server/core/RoomDirectory.hpp"

namespace mazerace::server {

class Reception {
public:
    static constexpr Duration helloTime = 10s;
    static constexpr Duration browsingTime = 10min;
    static constexpr int maxBrowsers = 512;

    Reception(const ServerConfig& config, RoomDirectory& directory, Outbox& outbox);

    void onConnected(PeerId peer, const net::Key& identity, const IpAddress& ip, Time now);
    void onMessage(PeerId peer, const net::Message& message, Time now);
    void onClosed(PeerId peer, net::CloseReason reason, Time now);

    /// Sends away those who have been in no room for too long.
    void dismissLoiterers(Time now);
    void shutDown();

    int playerCount() const;

private:
    struct Guest {
        Arrival arrival;
        IpAddress ip{};
        Time roomlessSince;
        bool welcomed = false;
        Room* room = nullptr;
        std::vector<protocol::KnownMode> modes;
        RateLimit requests{40, 100ms};
        RateLimit chat{5, 1s};
        RateLimit lookups{8, 500ms};
    };

    void greet(Guest& guest, const protocol::Hello& hello, Time now);
    RoomDirectory::Placement admit(const Guest& guest, const protocol::Hello& hello, Room* held, Time now);
    Result<> serve(Guest& guest, const protocol::Request& request, Time now);
    Result<> serveLookup(Guest& guest, const protocol::Request& request, Time now);
    Result<> setOptions(const Guest& guest, const protocol::RoomOptions& options);
    static Result<> moveTo(Guest& guest, const RoomDirectory::Placement& room, Time now);
    void refuse(PeerId peer, const protocol::Refusal& refusal, Time now);

    std::string m_serverName;
    Gate m_gate;
    RoomDirectory* m_directory;
    Outbox* m_outbox;
    std::map<PeerId, Guest> m_guests;
    RateLimit m_refusalNotes{20, 1s};
    bool m_shuttingDown = false;
};

} // namespace mazerace::server
