// The record of moderators' acts, and the visits and chat by which a player who has left can be traced.
#pragma once

#include "server/community/Moderation.hpp"
#include "server/storage/Sql.hpp"

namespace mazerace::storage {

struct NamedPlayer {
    std::string key; ///< An identity, or a network.
    std::string name;
};

inline char lowerAscii(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Each list is newest first.
struct PlayerTrace {
    std::vector<std::string> names; ///< Those of their visits, and then of their matches.
    std::vector<community::Visit> visits;
    std::vector<community::Remark> chat;
};

struct NumberedNote {
    std::string series;
    std::int64_t number = 0;
    community::Note note;
};

/// The database remembers the last number that it has stored of each series, and passes over any up to that. So a note
/// may be offered twice, but never after a later one of its series.
class NoteSeries {
public:
    NoteSeries();
    NumberedNote next(community::Note note) { return {m_name, ++m_last, std::move(note)}; }

private:
    std::string m_name; ///< Random.
    std::int64_t m_last = 0;
};

/// For a transaction that is already open.
void insertAct(sql::Connection& database, const community::Act& act);

class ModerationStore {
public:
    static constexpr std::int64_t keptSeconds = 3 * 24 * 60 * 60; ///< Of visits and chat.
    static constexpr int maxKept = 100'000;                       ///< Visits, and lines of chat.
    static constexpr int maxComplaints = 10'000;                  ///< Reports, and votes. Other acts are kept for good.
    static constexpr int mostTraced = 20;                         ///< In each list of a PlayerTrace.

    explicit ModerationStore(sql::Connection& connection) : m_connection(&connection) {}

    /// All or none. It also removes what has had its time, bans and mutes included.
    Result<> add(std::span<const NumberedNote> notes, std::int64_t now);

    /// Newest first. Either the reports, or all else, which they must not crowd out. With a target, only its.
    Result<std::vector<community::Act>> acts(const std::string& target, bool reports, int limit) const;

    /// Those who came lately with that name, from that address, or with an identity that starts so. Newest first.
    Result<std::vector<NamedPlayer>> visitors(const std::string& word, const std::optional<IpAddress>& address) const;
    /// The same among all who have raced, by their last names.
    Result<std::vector<NamedPlayer>> racers(const std::string& word) const;
    Result<PlayerTrace> trace(const std::string& identity) const;

private:
    sql::Connection* m_connection;
};

} // namespace mazerace::storage
