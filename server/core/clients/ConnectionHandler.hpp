// Where the transport's connections and messages arrive. It decides who gets in and who may stay, puts inputs on their
// lines, and hands requests on. It answers only through the outbox.
#pragma once

#include "server/core/clients/JoinCheck.hpp"
#include "server/core/cups/CupClients.hpp"

namespace mazerace::server {

class ConnectionHandler {
public:
    static constexpr Duration helloTime = 10s;
    static constexpr Duration browsingTime = 10min;
    static constexpr int maxBrowsers = 512;

    /// All four must outlive it.
    ConnectionHandler(const ServerConfig& config, RoomDirectory& directory, CupDirector& cups, Outbox& outbox);

    /// At the start, and whenever the config has changed. It sends nobody away.
    void reconfigure(std::string inviteSecret);
    /// When the token has changed. They stay, like anyone else.
    void revokeCasters();
    void followCup(Time now) { m_cupClients.follow(now); }

    void onConnected(PeerId peer, const net::Key& identity, const IpAddress& ip, Time now) {
        m_clients.add(peer, identity, ip, now);
    }
    void onMessage(PeerId peer, const net::Message& message, Time now);
    void onClosed(PeerId peer, net::CloseReason reason, Time now);

    /// Sends away those who have been in no room for too long, were voted out, or cannot play their room's new mode.
    void sweepClients(Time now);

    /// Sends away whoever is in a room that has failed or been evicted.
    void evacuate(const Room& room, Time now);

    /// Without them, only players who are coming back to their places get in.
    void admitNewcomers(bool admit) { m_requests.admitNewcomers(admit); }
    void shutDown() { m_clients.shutDown(); }

    /// These two give how many connections they ended.
    int kick(const std::string& identity, const std::string& text, Time now);
    int enforce(community::Sanctions sanctions, Time now) { return m_moderation.enforce(std::move(sanctions), now); }

    /// To everyone who is in a room, or choosing one.
    void announce(const protocol::Notice& notice) { m_clients.announce(notice); }
    void tellIdentity(const std::string& identity, const protocol::Notice& notice) {
        m_clients.tellIdentity(identity, notice);
    }

    void setReachability(Reachability reachability);
    const std::string& inviteSecret() const { return m_gate.inviteSecret(); }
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
    std::optional<protocol::Refusal> reasonToLeave(const ConnectedClient& client, Time now) const;
    protocol::ServerSettings settingsFor(const ConnectedClient& client) const;
    void tellHowToInvite(const ConnectedClient& client);
    RoomDirectory::Placement admit(const ConnectedClient& client, const protocol::Hello& hello, Room* held, Time now);

    const ServerConfig* m_config;
    RoomDirectory* m_directory;
    Outbox* m_outbox;
    Reachability m_reachability;
    ClientTable m_clients;
    Moderation m_moderation;
    JoinCheck m_gate;
    RequestHandler m_requests;
    CupClients m_cupClients;
};

} // namespace mazerace::server
