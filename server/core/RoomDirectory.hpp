// The server's rooms: made when someone needs one, and removed when the last member has gone.
#pragma once

#include "server/core/Room.hpp"

#include <list>

namespace mazerace::server {

class RoomDirectory {
public:
    using Known = std::vector<protocol::KnownMode>;
    using Placement = tl::expected<Room*, protocol::Refusal>;

    RoomDirectory(const ServerConfig& config, Random random, Outbox& outbox);

    /// A room with a free seat that this client can play: the one named, or with no name the fullest public one that
    /// is still gathering. It is made if need be.
    Placement roomFor(const std::string& name, const Known& known);

    /// A new room. With no name it gets a number, and a private one gets a code.
    Placement create(const protocol::CreateRoom& request, const Known& known);

    /// In any letter case. Null if there is none.
    Room* find(const std::string& name);

    /// The room that keeps a place for this player, or null.
    Room* roomHolding(const PlayerId& id);

    /// The public rooms that this client can play.
    protocol::RoomList offer(const Known& known) const;

    std::list<Room>& rooms() { return m_rooms; }
    const std::list<Room>& rooms() const { return m_rooms; }

private:
    Room* fullest(const Known& known, bool running);
    std::string newCode();

    RoomSettings m_settings;
    int m_maxRooms;
    Random m_random;
    TicketOffice m_tickets;
    Outbox* m_outbox;
    std::list<Room> m_rooms; ///< A list, because connections point at their rooms.
    int m_unnamedRooms = 0;
};

} // namespace mazerace::server
