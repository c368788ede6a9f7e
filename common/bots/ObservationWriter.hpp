// Words one racer's Views as JSON lines for a bot in another language, and remembers what that bot has been told.
// docs/bots/writing-a-bot.md is the contract: fields may be added, but none may go or change its meaning.
#pragma once

#include "common/bots/BotAnswer.hpp"
#include "common/bots/TorchlightFilter.hpp"
#include "common/sim/mode/Mode.hpp"

namespace mazerace::bots {

constexpr int observationVersion = 1;

class ObservationWriter {
public:
    void beginMatch(std::string_view mode);

    const Mode& mode() const { return *findMode(m_mode); }
    /// A line, with its line break. Views may be skipped: what they would have told comes with the next.
    std::string observe(const View& view, const std::shared_ptr<const KnownMaze>& maze);
    /// The same, into an object that has been begun.
    void observe(const View& view, const std::shared_ptr<const KnownMaze>& maze, JsonWriter& json);

    /// For a view that is skipped, so that the next observation has what its torch lit.
    void skip(const View& view, const std::shared_ptr<const KnownMaze>& maze) { m_told.torch.shine(view, maze); }

    /// For the observations that follow.
    void noteApplied(const AppliedAnswer& applied) { m_told.applied = applied; }

    /// The match's last line, which repeats the last view. Nothing if none of the match was observed.
    std::optional<std::string> endMatch(std::span<const Standing> standings);

private:
    struct ToldOfMaze {
        std::shared_ptr<const KnownMaze> maze;
        std::size_t tiles = 0;
        std::size_t litTiles = 0;
    };

    /// Of the current match.
    struct Told {
        std::optional<View> view;
        bool floorEnded = false;
        std::map<int, ToldOfMaze> mazes;
        std::optional<AppliedAnswer> applied;
        TorchlightFilter torch;
    };

    using Names = std::vector<std::string_view>;

    Names eventsUpTo(const View& view);
    /// All but "results" and "lit_tiles".
    void write(const View& view, const Names& events, std::span<const Tile> newTiles, JsonWriter& json) const;

    std::string m_mode;
    int m_match = 0;
    Told m_told;
};

} // namespace mazerace::bots
