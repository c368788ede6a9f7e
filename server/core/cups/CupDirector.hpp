// Runs one cup at a time, by the calendar and the clock: it takes sign-ups, opens each round's rooms, starts them
// together, and scores them when the last has ended. Each change goes to storage, so that a cup outlives a restart.
#pragma once

#include "server/core/rooms/RoomDirectory.hpp"

namespace mazerace::server {

/// An error is for whoever asked.
class CupDirector {
public:
    static constexpr int podiumSeconds = 10;         ///< Between rounds.
    static constexpr int ratingsSeconds = 5;         ///< For storage, before the draw goes by the order of signing up.
    static constexpr int rejoinSeconds = 120;        ///< The least time to check in after a restart.
    static constexpr int longestBreakSeconds = 3600; ///< A cup that was stopped for longer is cancelled.

    CupDirector(const ServerConfig& config, RoomDirectory& directory, Outbox& outbox)
        : m_config(&config), m_directory(&directory), m_outbox(&outbox) {}

    /// The newest that storage has, before anything else. A round that had not ended is raced again.
    void resume(community::Cup cup);
    /// For a stop: hands over the heats' matches, scores them if none was cut short, and does nothing more.
    void suspend();

    /// What the config has under that name, or else a cup with the server's own match options.
    community::PlannedCup planFor(const std::string& name) const;
    Result<> open(community::CupRules rules, std::int64_t startsAt);
    /// Ends the wait for whatever comes next: the draw, a round's start, or the next round.
    Result<> hurry();
    Result<> startRound();
    Result<> cancel(const std::string& why);

    Result<> signUp(community::Entrant entrant, const IpAddress& network);
    Result<> withdraw(const std::string& identity);
    /// Only in what it holds: storage is told by whoever calls this.
    void forget(const std::string& identity, const std::string& standIn);

    void takeRatings(const std::map<std::string, int>& ratings);
    /// For a room that is about to be removed after an error.
    void loseRoom(const Room& room);
    void update();

    /// The open one, or the last. Null before the first.
    const community::Cup* cup() const { return m_cup ? &*m_cup : nullptr; }
    bool isOpen() const { return m_cup && !m_cup->over(); }
    /// Empty once it has been over for a day.
    std::optional<protocol::CupTable> table() const;
    /// The rooms of the round that is checking in or racing.
    std::span<Room* const> heats() const { return m_heats; }
    int call() const { return m_calls; }        ///< Counts the rounds that have been called.
    int revision() const { return m_revision; } ///< Counts the changes.
    /// For everyone's chat.
    std::vector<std::string> takeNews() { return std::exchange(m_news, {}); }

private:
    using Reports = std::vector<std::optional<replay::MatchReport>>;

    std::int64_t now() const { return m_config->room.unixTime(); }
    Result<> requireSignUp() const;
    void openScheduled();
    void closeSignUp();
    void callRound(int checkInSeconds);
    Reports releaseHeats();
    void endRound(const Reports& reports);
    void enter(community::CupStage stage, std::int64_t dueAt, const char* event, const std::string& news);
    void noteChange();

    const ServerConfig* m_config;
    RoomDirectory* m_directory;
    Outbox* m_outbox;
    std::optional<community::Cup> m_cup;
    std::int64_t m_dueAt = 0; ///< When the stage ends, if it does so by the clock.
    bool m_awaitsRatings = false;
    bool m_suspended = false;
    std::map<std::string, IpAddress> m_networks;      ///< Of those who have signed up since the start, by identity.
    std::map<std::string, std::int64_t> m_lastStarts; ///< By name, so that a scheduled cup opens only once.
    std::vector<Room*> m_heats;
    std::vector<Room*> m_rooms; ///< Of all its rounds. They start no other match until it is over.
    int m_calls = 0;
    int m_revision = 0;
    std::vector<std::string> m_news;
};

} // namespace mazerace::server
