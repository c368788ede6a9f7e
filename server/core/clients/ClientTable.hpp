// Every connected client and the room that it is in, and the way to disconnect one with a reason.
#pragma once

#include "server/core/rooms/RoomDirectory.hpp"

namespace mazerace::server {

struct ConnectedClient {
    Arrival arrival;
    IpAddress ip{};
    Time roomlessSince;
    bool welcomed = false;
    Room* room = nullptr;
    std::vector<protocol::KnownMode> modes;
    RateLimit requests{40, 100ms};
    RateLimit chat{5, 1s};
    RateLimit lookups{8, 500ms};
    RateLimit complaints{4, 30s}; ///< Reports and votes.
    int cupCall = 0;              ///< The last for which a cup moved it. It may then go where it likes.

    bool playing() const { return room != nullptr && !arrival.spectator; }
    bool playingDaily() const { return playing() && room->isDaily(); }
    bool racing() const { return playing() && room->isRacing(arrival.peer); }
    bool browsing() const { return welcomed && room == nullptr; }
    std::string nameInRoom() const {
        return room != nullptr ? room->nameOf(arrival.peer).value_or(arrival.name) : arrival.name;
    }
    Holder holder() const { return {arrival.network, arrival.id.identity}; }
};

protocol::Refusal goingDown();
protocol::Refusal crowdedOut();

class ClientTable {
public:
    ClientTable(const ServerConfig& config, RoomDirectory& directory, Outbox& outbox)
        : m_config(&config), m_directory(&directory), m_outbox(&outbox) {}

    void add(PeerId peer, const net::Key& identity, const IpAddress& ip, Time now);
    /// Null for one that has gone already. Its room is not told.
    std::unique_ptr<ConnectedClient> take(PeerId peer);

    ConnectedClient* find(PeerId peer) { return m_clients.find(peer); }
    ConnectedClient& at(PeerId peer) { return m_clients.at(peer); }
    InputLine* inputsOf(PeerId peer) { return m_inputs.find(peer); }
    int count(bool (ConnectedClient::*test)() const) const;
    std::string ownNameOf(const Arrival& arrival) const;
    std::map<PeerId, PlayerStatus> players() const;

    void forEachWelcomed(const std::function<void(const ConnectedClient&)>& act) const;
    void announce(const protocol::Notice& notice);
    void tellIdentity(const std::string& identity, const protocol::Notice& notice);
    /// For `whois`.
    void noteVisit(const ConnectedClient& client);
    void leaveRoom(ConnectedClient& client);

    void refuse(PeerId peer, const protocol::Refusal& refusal, Time now);
    /// Gives how many connections it ended.
    int refuseAll(const std::function<std::optional<protocol::Refusal>(const ConnectedClient&)>& reasonFor, Time now);
    std::int64_t refusalCount() const { return m_refusals; }

    /// Sends away one of the clients who have what the newcomer wants, if any has more than a fair share of it.
    bool displace(const ConnectedClient& newcomer, const std::function<bool(const ConnectedClient&)>& competes,
                  Time now);

    void shutDown();
    bool shuttingDown() const { return m_shuttingDown; }

private:
    const ServerConfig* m_config;
    RoomDirectory* m_directory;
    Outbox* m_outbox;
    FlatMap<PeerId, std::unique_ptr<ConnectedClient>> m_clients;
    FlatMap<PeerId, std::shared_ptr<InputLine>> m_inputs;  ///< Of every client.
    std::set<std::pair<std::string, PeerId>> m_identities; ///< Of every client.
    RateLimit m_refusalNotes{20, 1s};
    std::int64_t m_refusals = 0;
    bool m_shuttingDown = false;
};

} // namespace mazerace::server
