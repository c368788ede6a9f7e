// A floor with the lights on: its mazes, where everyone went and what they did. It is sent only once it has ended.
#pragma once

#include "common/sim/view/View.hpp"

namespace mazerace {

/// A racer entered a tile, or reached a goal on it.
struct RouteStep {
    static constexpr Tick tickStep = 4; ///< Times are multiples of this.

    Tick tick = 0; ///< Since the start of the race.
    int maze = 0;
    Tile tile;
    bool goal = false; ///< Took a coin, or finished.

    friend bool operator==(const RouteStep&, const RouteStep&) = default;
};

using Trail = std::vector<RouteStep>;

struct FloorRecord {
    /// Shared between the racers. A longer trail is cut short.
    static constexpr std::size_t maxSteps = 128'000;
    /// Later ones are left out. No one kind can crowd out the others.
    static constexpr std::size_t maxMilestones = 512;
    static constexpr int maxMilestonesOfAKind = 128;

    struct Maze {
        std::shared_ptr<const PixelMask> mask;
        Tile arrival; ///< Where the teleporters of the maze before lead, and in the first maze the start.
        std::vector<Thing> things;
    };

    int floor = 0;
    std::vector<Maze> mazes;
    std::map<Seat, Trail> trails;
    Events milestones; ///< Those that everyone is told of, in order.
};

/// What a racer can learn from a floor.
struct Review {
    struct WrongTurn {
        std::size_t firstStep = 0; ///< Into the racer's trail: the last step before going wrong.
        std::size_t lastStep = 0;  ///< The step that made up the lost ground.
        Tick cost = 0;
    };

    Trail shortest;
    std::optional<WrongTurn> worstTurn;
};

/// Without the trails and the milestones.
FloorRecord floorOf(const World& world);

/// Gives the mazes those of the props that a record has.
void addThings(FloorRecord& record, const std::vector<Prop>& props);

/// Adds those of the events that a record has.
void addMilestones(Events& milestones, const Events& events);

class FloorRecorder {
public:
    /// Call after every step, with its events.
    void update(const World& world, const Events& events);

    /// Goes on from a record that was made in the middle of a floor.
    void resume(const FloorRecord& record);

    FloorRecord record(const World& world) const;
    void prefetch() const { prefetchItems(m_lastSteps); }

private:
    int m_floor = 0;
    std::map<Seat, Trail> m_trails;
    Events m_milestones;
    std::vector<RouteStep> m_lastSteps; ///< By seat, so that a tick with no new step reads no trail.
};

} // namespace mazerace
