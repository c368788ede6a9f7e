// Does what a client asks for after its greeting: it moves the client between rooms, and passes the rest to its room.
#pragma once

#include "server/core/clients/Moderation.hpp"

namespace mazerace::server {

class RequestHandler {
public:
    RequestHandler(ClientTable& clients, Moderation& moderation, RoomDirectory& directory, Outbox& outbox)
        : m_clients(&clients), m_moderation(&moderation), m_directory(&directory), m_outbox(&outbox) {}

    /// An error is for the client to read.
    Result<> serve(ConnectedClient& client, const protocol::Request& request, Time now);

    /// If there is no space, a spectator who has more than a fair share may be sent away to make some.
    RoomDirectory::Placement placeToWatch(const ConnectedClient& client, const std::string& room, Time now);

    Result<> moveTo(ConnectedClient& client, const RoomDirectory::Placement& room, bool spectate, Time now);
    /// Into the room that the client has been given.
    void enter(ConnectedClient& client, bool returning, Time now);

    void admitNewcomers(bool admit) { m_closing = !admit; }
    bool closing() const { return m_closing; }

private:
    Result<> serveLookup(ConnectedClient& client, const protocol::Request& request, Time now);
    Result<> serveLeader(ConnectedClient& client, const protocol::Request& request, Time now);
    Result<> setOptions(Room& room, const protocol::RoomOptions& options);
    /// For one whom the room has let go already.
    void sendAway(PeerId peer, const protocol::Refusal& refusal, Time now);

    ClientTable* m_clients;
    Moderation* m_moderation;
    RoomDirectory* m_directory;
    Outbox* m_outbox;
    bool m_closing = false;
};

} // namespace mazerace::server
