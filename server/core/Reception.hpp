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

    /// Sends away whoever is in a room that has failed or been evicted.
    void evacuate(const Room& room, Time now);

    /// Without them, only players who are coming back to their places get in.
    void admitNewcomers(bool admit) { m_closing = !admit; }
    void shutDown();

    /// These two give how many connections they ended.
    int kick(const std::string& identity, const std::string& reason, Time now);
    int enforce(Bans bans, Time now);

    /// To everyone who is in a room, or choosing one.
    void announce(const protocol::Notice& notice);
    void tellIdentity(const std::string& identity, const protocol::Notice& notice);

    void answerDaily(PeerId peer, DailyAnswer answer);

    int playerCount() const;
    std::int64_t refusalCount() const { return m_refusals; }

    /// With their addresses and round trips still to be filled in.
    std::map<PeerId, PlayerStatus> players() const;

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

        bool playing() const { return room != nullptr && !arrival.spectator; }
        bool playingDaily() const { return playing() && room->isDaily(); }
        bool browsing() const { return welcomed && room == nullptr; }
        std::string nameInRoom() const {
            return room != nullptr ? room->nameOf(arrival.peer).value_or(arrival.name) : arrival.name;
        }
        Holder holder() const { return {arrival.network, arrival.id.identity}; }
    };

    void onInputs(PeerId peer, ByteView bytes, Time now);
    void onRequest(PeerId peer, ByteView bytes, Time now);
    void greet(Guest& guest, const protocol::Hello& hello, Time now);
    RoomDirectory::Placement admit(const Guest& guest, const protocol::Hello& hello, Room* held, Time now);
    RoomDirectory::Placement placeToWatch(const Guest& guest, const std::string& room, Time now);
    bool displace(const Guest& newcomer, const std::function<bool(const Guest&)>& competes, Time now);
    std::string ownNameOf(const Arrival& arrival) const;
    void enter(Guest& guest, bool returning, Time now);
    Result<> serve(Guest& guest, const protocol::Request& request, Time now);
    Result<> serveLookup(Guest& guest, const protocol::Request& request, Time now);
    Result<> setOptions(const Guest& guest, const protocol::RoomOptions& options);
    Result<> moveTo(Guest& guest, const RoomDirectory::Placement& room, bool spectate, Time now);
    void leaveRoom(Guest& guest);
    std::unique_ptr<Guest> takeGuest(PeerId peer);
    int refuseAll(const std::function<std::optional<protocol::Refusal>(const Guest&)>& reasonFor, Time now);
    void refuse(PeerId peer, const protocol::Refusal& refusal, Time now);

    protocol::Welcome m_welcome; ///< The part that is the same for everyone.
    Gate m_gate;
    RoomDirectory* m_directory;
    Outbox* m_outbox;
    FlatMap<PeerId, std::unique_ptr<Guest>> m_guests;
    FlatMap<PeerId, std::shared_ptr<InputLine>> m_inputs;  ///< Of every guest.
    std::set<std::pair<std::string, PeerId>> m_identities; ///< Of every guest.
    RateLimit m_refusalNotes{20, 1s};
    std::int64_t m_refusals = 0;
    bool m_closing = false;
    bool m_shuttingDown = false;
};

} // namespace mazerace::server
