// Where the transport's connections and messages arrive. It decides who gets in and who may stay, puts inputs on their
// lines, and hands requests on. It answers only through the outbox.
#pragma once

#include "server/core/clients/JoinCheck.hpp"
#include "server/core/clients/RequestHandler.hpp"

namespace mazerace::server {

class ConnectionHandler {
public:
    static constexpr Duration helloTime = 10s;
    static constexpr Duration browsingTime = 10min;
    static constexpr int maxBrowsers = 512;

    ConnectionHandler(const ServerConfig& config, std::string inviteSecret, RoomDirectory& directory, Outbox& outbox);

    void onConnected(PeerId peer, const net::Key& identity, const IpAddress& ip, Time now) {
        m_clients.add(peer, identity, ip, now);
    }
    void onMessage(PeerId peer, const net::Message& message, Time now);
    void onClosed(PeerId peer, net::CloseReason reason, Time now);

    /// Sends away those who have been in no room for too long.
    void disconnectIdleClients(Time now);

    /// Sends away whoever is in a room that has failed or been evicted.
    void evacuate(const Room& room, Time now);

    /// Without them, only players who are coming back to their places get in.
    void admitNewcomers(bool admit) { m_requests.admitNewcomers(admit); }
    void shutDown() { m_clients.shutDown(); }

    /// These two give how many connections they ended.
    int kick(const std::string& identity, const std::string& reason, Time now);
    int enforce(Bans bans, Time now);

    /// To everyone who is in a room, or choosing one.
    void announce(const protocol::Notice& notice) { m_clients.announce(notice); }
    void tellIdentity(const std::string& identity, const protocol::Notice& notice) {
        m_clients.tellIdentity(identity, notice);
    }

    void setReachability(Reachability reachability);
    bool showsItselfTo(const IpAddress& ip) const { return !m_gate.needsInvite(ip); }
    void answerDaily(PeerId peer, DailyAnswer answer);

    int playerCount() const { return m_clients.count(&ConnectedClient::playing); }
    std::int64_t refusalCount() const { return m_clients.refusalCount(); }

    /// With their addresses and round trips still to be filled in.
    std::map<PeerId, PlayerStatus> players() const { return m_clients.players(); }

private:
    void onInputs(PeerId peer, ByteView bytes, Time now);
    void onRequest(PeerId peer, ByteView bytes, Time now);
    void greet(ConnectedClient& client, protocol::Hello hello, Time now);
    void tellHowToInvite(const ConnectedClient& client);
    RoomDirectory::Placement admit(const ConnectedClient& client, const protocol::Hello& hello, Room* held, Time now);

    protocol::Welcome m_welcome; ///< The part that is the same for everyone.
    std::string m_onlyRoom;      ///< Of a hosted game.
    Reachability m_reachability;
    JoinCheck m_gate;
    RoomDirectory* m_directory;
    Outbox* m_outbox;
    ClientTable m_clients;
    RequestHandler m_requests;
};

} // namespace mazerace::server
