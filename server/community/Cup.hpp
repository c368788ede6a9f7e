// A cup as a value: who entered, the rounds so far, and the rules that lead from one to the next.
#pragma once

#include "common/replay/MatchReport.hpp"

#include <map>

namespace mazerace::community {

using CupStage = protocol::CupTable::Stage;
using CupOutcome = protocol::CupTable::Outcome;

struct CupRules {
    static constexpr int maxCheckInSeconds = 3600;

    std::string name = "Cup";
    MatchOptions match; ///< With no seed and no map, since the mazes are secret.
    int heatSize = 8;
    int advance = 2; ///< From each heat. At most half of it, so that every round is smaller than the last.
    int checkInSeconds = 120;
};

Result<> checkRules(const CupRules& rules);

struct Entrant {
    std::string identity; ///< Empty once the player has been forgotten.
    std::string name;
    bool bot = false;
    std::optional<int> rating; ///< At the draw.
};

struct Heat {
    struct Place {
        int seed = 0; ///< One more than the index of its entrant.
        CupOutcome outcome = CupOutcome::Pending;
        int place = 0; ///< In the match, if they raced.
        int points = 0;
    };

    std::string room;
    std::vector<Place> places;               ///< Best first.
    std::optional<protocol::StoredId> match; ///< Storage fills this in.
};

struct Round {
    std::vector<Heat> heats;
    std::string mazeSeed; ///< Empty until the round has ended.

    bool isFinal() const { return heats.size() == 1; }
};

struct Cup {
    std::int64_t id = 0;
    CupRules rules;
    CupStage stage = CupStage::SigningUp;
    std::int64_t startsAt = 0; ///< Unix time, like the next. As it was planned.
    std::int64_t changedAt = 0;
    std::string note;
    std::vector<Entrant> entrants; ///< By seed.
    std::vector<Round> rounds;

    bool over() const { return stage == CupStage::Ended || stage == CupStage::Cancelled; }
    const Entrant& entrant(int seed) const { return entrants.at(static_cast<std::size_t>(seed - 1)); }
    /// 0 for someone who has not entered.
    int seedOf(const std::string& identity) const;
};

/// By rating, with a newcomer's for those who have none. Equals stay in the order that they signed up.
void seedEntrants(Cup& cup, const std::map<std::string, int>& ratings);

/// Adds a round for those who are still in, dealt out back and forth so that the heats are equally strong.
void drawRound(Cup& cup);

/// Scores the last round, and sets the stage. It takes a report for each heat, or none where nobody came.
void scoreRound(Cup& cup, std::span<const std::optional<replay::MatchReport>> reports);

/// With no row marked as the reader's, and no clock.
protocol::CupTable tableOf(const Cup& cup);

} // namespace mazerace::community
