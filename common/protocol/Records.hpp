// What a server remembers of ended matches, as it tells it to players.
#pragma once

#include "common/sim/results/Feat.hpp"

#include <optional>
#include <vector>

namespace mazerace::protocol {

/// Counts the matches of one run of a server.
using MatchId = std::uint32_t;

/// A match's number in the database. It is never used twice.
using StoredId = std::int64_t;

/// Sent to each racer once a match's result is on the disk, or once it is clear that it is not.
struct Receipt {
    MatchId match = 0;
    std::optional<StoredId> stored; ///< Empty if it could not be saved.
    std::string unratedBecause;     ///< Empty for a rated match.
    std::optional<int> rating;
    int ratingChange = 0;
    std::vector<Feat> newBests;

    friend bool operator==(const Receipt&, const Receipt&) = default;
};

struct AskRecords {
    std::string mode;

    friend bool operator==(const AskRecords&, const AskRecords&) = default;
};

/// One mode's records, as one player sees them.
struct Records {
    struct Rating {
        int rank = 0; ///< From 1. People rank ahead of bots.
        std::string name;
        bool bot = false;
        bool you = false;
        int rating = 0;
        int matches = 0;
        int wins = 0;

        friend bool operator==(const Rating&, const Rating&) = default;
    };

    struct Best {
        Feat record;
        std::string holder;
        bool bot = false;
        std::optional<int> yours;
        int rulesVersion = 0; ///< Only among the earlier bests.

        friend bool operator==(const Best&, const Best&) = default;
    };

    struct Played {
        StoredId id = 0;
        std::int64_t endedAt = 0; ///< Unix time.
        int place = 1;
        int racers = 1;
        int points = 0;
        std::optional<int> ratingChange;

        friend bool operator==(const Played&, const Played&) = default;
    };

    /// One game. A player may have several.
    struct Score {
        std::string name; ///< As it was in that game.
        bool bot = false;
        bool you = false;
        int value = 0;
        std::int64_t endedAt = 0; ///< Unix time.

        friend bool operator==(const Score&, const Score&) = default;
    };

    /// The best games by one feat.
    struct HighScores {
        std::string feat;
        Feat::Unit unit = Feat::Unit::Points; ///< It means nothing until there is a score.
        std::vector<Score> scores;            ///< Best first. People rank ahead of bots.

        Feat featOf(const Score& score) const { return {feat, unit, score.value}; }

        friend bool operator==(const HighScores&, const HighScores&) = default;
    };

    std::string mode;
    std::vector<Rating> ratings; ///< The leaders, and then the player if not among them.
    std::vector<Best> bests;
    std::vector<Played> recent;         ///< The player's, newest first.
    std::vector<HighScores> highScores; ///< One for each of the mode's ModeTraits::highScores.
    std::vector<Best> earlierBests;     ///< Set under earlier rules, the latest rules first.

    friend bool operator==(const Records&, const Records&) = default;
};

/// The best times in one day's daily maze, as one player sees them.
struct DailyTimes {
    struct Row {
        int rank = 0; ///< From 1. People rank ahead of bots.
        std::string name;
        bool bot = false;
        bool you = false;
        Tick ticks = 0;

        friend bool operator==(const Row&, const Row&) = default;
    };

    std::string date;
    std::vector<Row> rows;        ///< The leaders, and then the player if not among them.
    std::string uncountedBecause; ///< Empty if runs on this server count.

    friend bool operator==(const DailyTimes&, const DailyTimes&) = default;
};

} // namespace mazerace::protocol
