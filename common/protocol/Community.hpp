// The messages for moderation, cups and settings that change while a client is connected.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazerace::protocol {

/// One of the admin socket's commands, from the game's menus.
struct Command {
    std::string name;
    std::string target;
    std::string text;
    int seconds = 0; ///< How long a ban or a mute lasts, or until a cup starts. 0 is for good, or the usual wait.
    bool byAddress = false;

    friend bool operator==(const Command&, const Command&) = default;
};

struct CommandAnswer {
    bool done = false;
    std::vector<std::string> lines;

    friend bool operator==(const CommandAnswer&, const CommandAnswer&) = default;
};

struct VoteToRemove {
    std::string name;

    friend bool operator==(const VoteToRemove&, const VoteToRemove&) = default;
};

struct ServerSettings {
    std::string serverName;
    std::vector<std::string> maps;
    bool moderator = false; ///< The receiver is one.

    friend bool operator==(const ServerSettings&, const ServerSettings&) = default;
};

struct CupSignUp {
    bool entered = false;

    friend bool operator==(const CupSignUp&, const CupSignUp&) = default;
};

struct CupTable {
    enum class Stage { Other, SigningUp, CheckingIn, Racing, BetweenRounds, Ended, Cancelled };
    /// Within a round, a lower one ranks ahead.
    enum class Outcome { Pending, Advanced, Won, Finished, DroppedOut, NoShow };

    /// One entrant, in the last round that they reached.
    struct Row {
        std::string name;
        bool you = false;
        bool bot = false;
        int seed = 0; ///< From 1: by rating, and until the draw by the order of signing up.
        int rank = 0; ///< 0 while that is open.
        int round = 0;
        std::string room;
        int points = 0;
        Outcome outcome = Outcome::Pending;

        friend bool operator==(const Row&, const Row&) = default;
    };

    std::string name;
    std::string mode;
    Stage stage = Stage::Other;
    int round = 0; ///< From 1. 0 before the draw.
    bool isFinal = false;
    std::optional<int> secondsLeft; ///< Of a stage that ends by the clock.
    int heatSize = 0;
    int advance = 0;
    std::string note;      ///< Why it was cancelled, or has no winner.
    std::vector<Row> rows; ///< Best first.

    friend bool operator==(const CupTable&, const CupTable&) = default;
};

constexpr CupTable::Stage lastOf(CupTable::Stage /*any*/) {
    return CupTable::Stage::Cancelled;
}

constexpr CupTable::Outcome lastOf(CupTable::Outcome /*any*/) {
    return CupTable::Outcome::NoShow;
}

/// These words are stored, and scripts see them. So are the next.
constexpr std::array cupStageNames{"other",          "signing_up", "checking_in", "racing",
                                   "between_rounds", "ended",      "cancelled"};
constexpr std::array cupOutcomeNames{"pending", "advanced", "won", "finished", "dropped_out", "no_show"};

constexpr std::string_view nameOf(CupTable::Stage stage) {
    return cupStageNames.at(static_cast<std::size_t>(stage));
}

constexpr std::string_view nameOf(CupTable::Outcome outcome) {
    return cupOutcomeNames.at(static_cast<std::size_t>(outcome));
}

} // namespace mazerace::protocol
