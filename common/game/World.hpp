// The whole state of a match, as a value: copy it, step the copy, and compare hashes.
// A client has a World too, holding only what its View told it.
#pragma once

#include "common/game/Chore.hpp"
#include "common/game/Components.hpp"
#include "common/game/MatchOptions.hpp"
#include "common/game/Stage.hpp"
#include "common/game/Table.hpp"
#include "common/game/Tuning.hpp"
#include "common/maze/PixelMask.hpp"

#include <memory>

namespace mazerace {

class MazeIndex;

struct World {
    MatchOptions options;
    Tuning tuning;
    Tick tick = 0; ///< The last tick that was simulated.
    Stage stage;
    bool over = false;

    /// Walls never change during a floor, so copies of the world share them.
    std::vector<std::shared_ptr<const PixelMask>> mazes;
    std::vector<std::shared_ptr<const MazeIndex>> indexes; ///< For each maze. A client has none.
    std::shared_ptr<const Board> board;                    ///< The first maze's painting, if it has one.
    Transform start;                                       ///< Where racers begin this floor.

    /// From the end of a floor, if another may follow: that floor at its first tick, with nobody in it.
    std::shared_ptr<Chore<World>> nextFloor;

    EntityId nextId = maxSeats;
    Table<Transform> transforms;
    Table<Walker> walkers;
    Table<Score> scores;
    Table<Tally> tallies;
    Table<Coin> coins;
    Table<Teleporter> teleporters;
    Table<Exit> exits;
    Table<Spikes> spikes;
    Table<Glow> lights;

    const PixelMask& mask(int maze) const { return *mazes.at(static_cast<std::size_t>(maze)); }

    /// Where this maze's exit is.
    Vec exitOf(int maze) const;
};

/// One more than the highest seat.
inline std::size_t seatsUsed(const World& world) {
    return world.scores.size() == 0 ? 0 : static_cast<std::size_t>(std::prev(world.scores.end())->id) + 1;
}

/// Its racers' rows, and the walls around them. For the server's world.
void prefetch(const World& world);

/// Sixteen hex digits that cover everything that can decide the rest of the match.
std::string hashOf(const World& world);

/// The same without the walls, which are most of the work and never change during a floor. Replays store these.
std::string stateHashOf(const World& world);

/// Rules say what happened; sound, effects and logs only listen.
struct Event {
    enum class Kind { FloorStarted, CoinTaken, QuotaMet, Stunned, Teleported, Finished, FloorEnded, MatchEnded };

    Kind kind = Kind::FloorStarted;
    Seat seat = -1; ///< For the kinds that happen to one racer.

    friend bool operator==(const Event&, const Event&) = default;
};

using Events = std::vector<Event>;

} // namespace mazerace
