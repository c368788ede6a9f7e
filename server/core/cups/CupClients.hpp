// The clients' side of a cup: it signs them up, sends them its table, and moves them to their rooms.
#pragma once

#include "server/core/clients/RequestHandler.hpp"
#include "server/core/cups/CupDirector.hpp"

namespace mazerace::server {

class CupClients {
public:
    CupClients(CupDirector& cups, ClientTable& clients, RequestHandler& requests, RoomDirectory& directory,
               Outbox& outbox)
        : m_cups(&cups), m_clients(&clients), m_requests(&requests), m_directory(&directory), m_outbox(&outbox) {}

    /// An error is for the client to read.
    Result<> signUp(ConnectedClient& client, bool entered, Time now);
    void tellTable(const ConnectedClient& client);
    bool awaitsRound(const ConnectedClient& client) const { return m_cups->isOpen() && seedOf(client) != 0; }

    /// After each of the director's updates.
    void follow(Time now);
    /// Moves an entrant to their heat, or to watch the final, if it is time.
    void call(ConnectedClient& client, Time now);

private:
    int seedOf(const ConnectedClient& client) const { return m_cups->cup()->seedOf(client.arrival.id.identity); }
    void tell(const ConnectedClient& client, protocol::CupTable table);

    CupDirector* m_cups;
    ClientTable* m_clients;
    RequestHandler* m_requests;
    RoomDirectory* m_directory;
    Outbox* m_outbox;
    int m_toldRevision = 0;
    RateLimit m_broadcasts{4, 2s};
};

} // namespace mazerace::server
