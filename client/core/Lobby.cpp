#include "client/core/Lobby.hpp"

namespace mazerace::client {
namespace {

/// What follows the player's name.
const char* wordsFor(protocol::RoomEvent::Kind kind) {
    constexpr std::array words{"",
                               "joined",
                               "left",
                               "is reconnecting…",
                               "is back",
                               "is watching",
                               "stopped watching",
                               "was removed",
                               "leads the room now",
                               "locked the room",
                               "unlocked the room",
                               "ended the match"};
    return words.at(static_cast<std::size_t>(kind));
}

} // namespace

void Lobby::handle(const protocol::Notice& notice, Time now) {
    m_daily.handle(notice);
    if (const auto* welcome = std::get_if<protocol::Welcome>(&notice)) {
        handleWelcome(*welcome);
    } else if (const auto* settings = std::get_if<protocol::ServerSettings>(&notice)) {
        m_server.serverName = settings->serverName;
        m_server.maps = settings->maps;
        m_moderator = settings->moderator;
    } else if (const auto* cup = std::get_if<protocol::CupTable>(&notice)) {
        m_cup = CupView{*cup};
        m_cupHeardAt = now;
    } else if (const auto* invites = std::get_if<protocol::InviteInfo>(&notice)) {
        m_invites = *invites;
    } else if (const auto* event = std::get_if<protocol::RoomEvent>(&notice)) {
        handleEvent(*event, now);
    } else if (const auto* rooms = std::get_if<protocol::RoomList>(&notice)) {
        m_rooms = *rooms;
    } else if (const auto* room = std::get_if<protocol::RoomState>(&notice)) {
        if (room->room != m_room.room) {
            // What the server announced holds in every room.
            std::erase_if(m_chat, [](const ChatEntry& entry) { return entry.kind != ChatEntry::Kind::Announcement; });
            m_audience.clear();
        }
        if (room->room != m_room.room || !room->matchRunning) {
            m_scoreboard.reset();
        }
        m_room = *room;
        m_roomHeardAt = now;
    } else if (const auto* board = std::get_if<protocol::Scoreboard>(&notice)) {
        m_scoreboard = *board;
        m_scoreboardHeardAt = now;
    } else if (const auto* line = std::get_if<protocol::ChatLine>(&notice)) {
        handleLine(*line, now);
    } else if (const auto* declined = std::get_if<protocol::Declined>(&notice)) {
        addChat(ChatEntry::Kind::Declined, {}, declined->text, now);
    }
}

void Lobby::handleWelcome(const protocol::Welcome& welcome) {
    m_server = welcome;
    m_moderator = false;
    m_cup.reset();
    if (!welcome.resumed) {
        m_room = {};
        m_motd.clear();
    }
}

void Lobby::handleLine(const protocol::ChatLine& line, Time now) {
    const bool announced = line.name.empty();
    if (announced && line.motd) {
        m_motd = line.text;
    }
    addChat(announced ? ChatEntry::Kind::Announcement : ChatEntry::Kind::Player, line.name, line.text, now,
            line.fromAudience);
}

void Lobby::handleEvent(const protocol::RoomEvent& event, Time now) {
    using Kind = protocol::RoomEvent::Kind;
    addChat(ChatEntry::Kind::Event, event.name, wordsFor(event.kind), now);
    if (event.kind == Kind::BeganWatching) {
        noteAudience(event.name);
    } else if (event.kind == Kind::StoppedWatching || event.kind == Kind::Removed || event.kind == Kind::Left) {
        std::erase(m_audience, event.name);
    }
}

void Lobby::addChat(ChatEntry::Kind kind, const std::string& name, const std::string& text, Time now,
                    bool fromAudience) {
    if (fromAudience) {
        noteAudience(name);
    }
    if (m_muted.contains(name) || text.empty()) {
        return;
    }
    const auto speaker = std::ranges::find(m_room.members, name, &protocol::RoomState::Member::name);
    m_chat.push_back(
        {++m_chatSerial, name, text, speaker != m_room.members.end() ? speaker->livery : 0, kind, fromAudience, now});
    if (m_chat.size() > maxChatEntries) {
        m_chat.erase(m_chat.begin());
    }
}

void Lobby::noteAudience(const std::string& name) {
    if (std::ranges::count(m_audience, name) == 0) {
        m_audience.push_back(name);
    }
    if (m_audience.size() > maxChatEntries) {
        m_audience.erase(m_audience.begin());
    }
}

void Lobby::setMuted(const std::string& name, bool muted) {
    if (!muted || name.empty()) {
        m_muted.erase(name);
        return;
    }
    m_muted.insert(name);
    std::erase_if(m_chat, [&](const ChatEntry& entry) { return entry.name == name; });
}

bool Lobby::ready() const {
    return std::ranges::any_of(m_room.members, [](const auto& member) { return member.you && member.ready; });
}

void Lobby::describe(ClientFrame& frame, Time now) const {
    frame.chat = m_chat;
    for (ChatEntry& entry : frame.chat) {
        entry.age = static_cast<float>(toSeconds(now - entry.heardAt));
    }
    if (browsing()) {
        frame.rooms = m_rooms->rooms;
    }
    frame.lobby = {m_room, m_server.serverName};
    frame.lobby.maps = m_server.maps;
    frame.lobby.hosted = m_server.hosted;
    frame.lobby.invites = m_invites;
    frame.lobby.moderator = m_moderator;
    frame.lobby.motd = m_motd;
    frame.cup = m_cup;
    if (m_cup && m_cup->secondsLeft) {
        frame.cup->secondsToGo = std::max(0.0, *m_cup->secondsLeft - toSeconds(now - m_cupHeardAt));
    }
    if (!m_room.room.empty() && !m_daily.date.empty()) {
        frame.daily = m_daily;
    }
    if (m_scoreboard && now - m_scoreboardHeardAt < scoreboardLife) {
        frame.scoreboard = m_scoreboard;
        frame.scoreboard->tick += static_cast<Tick>(toTicks(now - m_scoreboardHeardAt));
    }
    const auto shown = [&](const protocol::RoomState::Member& member) {
        return LobbyPlayer{member.name,
                           member.you,
                           member.ready,
                           member.bot,
                           member.leader,
                           member.livery,
                           m_muted.contains(member.name),
                           member.evening};
    };
    std::ranges::transform(m_room.members, std::back_inserter(frame.lobby.players), shown);
    for (const protocol::RoomState::Member& member : m_room.reconnecting) {
        frame.lobby.away.emplace_back(shown(member)).reconnecting = true;
    }
    for (const std::string& name : m_audience) {
        if (std::ranges::count(m_room.members, name, &protocol::RoomState::Member::name) == 0) {
            frame.lobby.audience.push_back({.name = name, .muted = m_muted.contains(name)});
        }
    }
    if (m_room.startsInSeconds) {
        frame.lobby.secondsToStart = std::max(0.0, *m_room.startsInSeconds - toSeconds(now - m_roomHeardAt));
    }
}

} // namespace mazerace::client
