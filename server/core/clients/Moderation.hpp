// The part of moderation that cannot wait for a disk: the bans and mutes in force, and votes. The commands that change
// them are the admin socket's, and it only passes those on.
#pragma once

#include "server/core/clients/ClientTable.hpp"

namespace mazerace::server {

/// An error is for the client to read.
class Moderation {
public:
    Moderation(const ServerConfig& config, ClientTable& clients, RoomDirectory& directory, Outbox& outbox)
        : m_config(&config), m_clients(&clients), m_directory(&directory), m_outbox(&outbox) {}

    /// Gives how many connections it ended.
    int enforce(community::Sanctions sanctions, Time now);
    /// Empty for a player whom no ban covers.
    std::optional<protocol::Refusal> checkBans(const std::string& identity, const IpAddress& ip) const;
    /// For a client in a room: empty unless it has been voted out, and it is time to go.
    static std::optional<protocol::Refusal> checkRemoval(const ConnectedClient& client);

    /// These two are for a client in a room.
    Result<> say(const ConnectedClient& client, const std::string& text);
    Result<> vote(ConnectedClient& client, const std::string& name, Time now);

    Result<> passOn(ConnectedClient& client, const protocol::Command& command, Time now);

private:
    /// Players come before spectators, whose names need not differ from theirs.
    std::vector<const ConnectedClient*> namesakesIn(const Room* room, const std::string& name) const;
    /// Without those of the config, which a reload does not enforce on anyone who is connected.
    std::optional<protocol::Refusal> checkStoredBans(const std::string& identity, const IpAddress& ip) const;
    bool takeComplaint(ConnectedClient& client, Time now);
    Result<> checkVoice(const ConnectedClient& client) const;

    const ServerConfig* m_config;
    ClientTable* m_clients;
    RoomDirectory* m_directory;
    Outbox* m_outbox;
    community::Sanctions m_sanctions;
    std::map<IpAddress, RateLimit> m_complainers;
};

} // namespace mazerace::server
