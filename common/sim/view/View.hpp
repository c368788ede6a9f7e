// What one racer may know at one tick. With the tiles revealed so far it is all that a client or a bot ever gets.
#pragma once

#include "common/sim/World.hpp"
#include "common/sim/view/KnownMaze.hpp"

#include <map>

namespace mazerace {

/// It points to the maze's exit, unless a feature gives the racer another goal.
struct ExitClue {
    Vec from; ///< Where the racer stood, which prediction has since left behind.
    Bearing bearing = 0;

    friend bool operator==(const ExitClue&, const ExitClue&) = default;
};

struct SeatScore {
    Seat seat = 0;
    Score score;

    EntityId id() const { return seat; }
    void fields(FieldVisitor& visit) {
        visit({"seat", bounds::seat, 1}, seat);
        score.fields(visit);
    }
    friend bool operator==(const SeatScore&, const SeatScore&) = default;
};

struct View {
    Tick tick = 0;
    Seat seat = 0;
    Tuning tuning;
    Stage stage;
    int maze = 0;
    Tile mazeSize;
    Vec position;
    Walker walker;
    ExitClue exit;
    std::vector<Thing> things;     ///< In the racer's maze, by id.
    std::vector<SeatScore> scores; ///< Everyone's, by seat.
    ComponentValues own;           ///< What the mode gives this racer.
    Tick ticksPredicted = 0;       ///< How much older than `tick` all is that cannot be predicted, such as enemies.

    /// The own racer's.
    const Score& score() const;
    Lap lap() const { return {tuning.wraps ? mazeSize.x : 0}; }
    /// The shorter way, which may be across the seam.
    Vec offsetTo(Vec place) const { return lap().nearest(place, position) - position; }
    int torchRadius() const { return walker.torchRadius.value_or(tuning.torchRadius); }
    /// It shrinks with the torch.
    int glintRadius() const { return walker.torchRadius ? tuning.glintRadius / 2 : tuning.glintRadius; }

    /// Whether one of its things lights that place through the walls.
    bool floodlit(Vec place) const {
        return std::ranges::any_of(things, [&](const Thing& thing) { return floodlights(thing, place); });
    }

    /// Whether it is near enough to show through walls, as coins do.
    bool glints(const Thing& thing) const {
        return typeOf(thing.kind).glints && within(offsetTo(thing.position), {}, glintRadius());
    }

    friend bool operator==(const View&, const View&) = default;
};

std::optional<Vec> exitAmong(const std::vector<Prop>& props, int maze);

/// The mazes of one floor, as far as a racer knows them.
class KnownFloor {
public:
    /// The maze that this view is in. A new floor forgets the old one.
    const std::shared_ptr<KnownMaze>& enter(const View& view);

    int tileCount() const;

private:
    int m_floor = 0;
    std::map<int, std::shared_ptr<KnownMaze>> m_mazes;
};

/// A world of one racer and the objects that it knows of, for prediction to step.
World worldFromView(const ModeTraits& mode, const View& view, const KnownMaze& maze);

/// The view again, brought up to a world that was made from it and then stepped.
View viewAfter(View view, const World& predicted);

} // namespace mazerace
