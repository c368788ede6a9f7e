// What a client knows of the server outside a race: the rooms on offer, its own room, the cup, and the chat.
#pragma once

#include "client/core/ClientFrame.hpp"

#include <set>

namespace mazerace::client {

class Lobby {
public:
    static constexpr std::size_t maxChatEntries = 50;
    static constexpr Duration scoreboardLife = 5s; ///< They stop coming once the player has a seat.

    /// Passes over the notices that are not about these things.
    void handle(const protocol::Notice& notice, Time now);

    void setMuted(const std::string& name, bool muted);

    const protocol::RoomState& room() const { return m_room; }
    bool browsing() const { return m_room.room.empty() && m_rooms.has_value(); }
    bool ready() const;

    void describe(ClientFrame& frame, Time now) const;

private:
    void addChat(ChatEntry::Kind kind, const std::string& name, const std::string& text, Time now,
                 bool fromAudience = false);
    void handleWelcome(const protocol::Welcome& welcome);
    void handleLine(const protocol::ChatLine& line, Time now);
    void handleEvent(const protocol::RoomEvent& event, Time now);
    void noteAudience(const std::string& name);

    protocol::Welcome m_server;
    bool m_moderator = false;
    std::string m_motd;
    std::optional<CupView> m_cup;
    Time m_cupHeardAt;
    protocol::InviteInfo m_invites;
    std::optional<protocol::RoomList> m_rooms;
    protocol::RoomState m_room;
    Time m_roomHeardAt;
    DailyView m_daily;
    std::optional<protocol::Scoreboard> m_scoreboard;
    Time m_scoreboardHeardAt;
    std::vector<ChatEntry> m_chat;
    std::vector<std::string> m_audience; ///< The latest to have come to watch, or to have spoken while watching.
    int m_chatSerial = 0;
    std::set<std::string> m_muted;
};

} // namespace mazerace::client
