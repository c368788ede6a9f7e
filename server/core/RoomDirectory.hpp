// The server's rooms: made when someone needs one, and removed when the last member has gone.
#pragma once

#include "server/core/Room.hpp"

#include <list>

namespace mazerace::server {

class RoomDirectory {
public:
    using Known = std::vector<protocol::KnownMode>;

    RoomDirectory(const ServerConfig& config, const Random& random, Outbox& outbox);

    /// A room with a free seat that this client can play: the one named, or with no name the fullest that is still
    /// gathering. It is made if need be.
    tl::expected<Room*, protocol::Refusal> roomFor(const std::string& name, const Known& known);

    /// The room that keeps a place for this player, or null.
    Room* roomHolding(const PlayerId& id);

    /// The rooms that this client can play.
    protocol::RoomList offer(const Known& known) const;

    Room& open(std::string name, const Mode& mode);

    std::list<Room>& rooms() { return m_rooms; }
    const std::list<Room>& rooms() const { return m_rooms; }

private:
    Room* find(const std::string& name);
    Room* fullest(const Known& known, bool running);

    RoomSettings m_settings;
    int m_maxRooms;
    const Mode* m_defaultMode;
    TicketOffice m_tickets;
    Outbox* m_outbox;
    std::list<Room> m_rooms; ///< A list, because connections point at their rooms.
    int m_unnamedRooms = 0;
};

} // namespace mazerace::server
