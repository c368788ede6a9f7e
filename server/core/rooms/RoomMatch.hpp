// The match that a room is running: it gives the members their seats, and tells them of each floor and its results.
#pragma once

#include "server/core/match/Match.hpp"
#include "server/core/rooms/RoomMembers.hpp"

namespace mazerace::server {

class RoomMatch {
public:
    /// The `label` is the room's, for the log. The last three must outlive it.
    RoomMatch(std::unique_ptr<Match> match, std::string label, const RoomSettings& settings, RoomMembers& members,
              Outbox& outbox);

    /// These two are true if a member was given a seat. A step must wait for Match::prepareStep().
    bool start(const Offload& offload);
    bool step(const Offload& offload);

    /// For a member with a seat, and a new connection.
    void reconnect(const Member& member);

    /// Tells everyone that it is over, as it stands. end() must follow.
    void callOff(const std::string& identity);
    replay::MatchReport end(replay::Ending ending);

    Match& match() { return *m_match; }
    const Match& match() const { return *m_match; }

private:
    /// What is slow to work out of a floor that has ended.
    struct Recap {
        Bytes reveal;
        std::vector<Merit> merits;
    };

    bool seatReadyMembers();
    void seatBots();
    void announceFloorEnd(const Offload& offload);
    void announceResults();
    void tellResults(protocol::Results results);
    void announceReveal();
    void broadcast(const protocol::Notice& notice);
    void note(const char* event, std::string_view text, const LogLine::Fields& fields);

    std::unique_ptr<Match> m_match;
    std::optional<BackgroundJob<Recap>> m_comingRecap;
    Bytes m_reveal; ///< Until the next floor, for whoever rejoins.
    std::string m_label;
    const RoomSettings* m_settings;
    RoomMembers* m_members;
    Outbox* m_outbox;
};

} // namespace mazerace::server
