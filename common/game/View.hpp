// What one racer may know at one tick. With the tiles revealed so far it is all that a client or a bot ever gets.
#pragma once

#include "common/game/KnownMaze.hpp"
#include "common/game/World.hpp"

#include <map>

namespace mazerace {

/// A rival in sight, an object on a revealed tile, or a coin that glints.
struct Thing {
    /// These values travel on the wire. A client passes over kinds that it does not know.
    enum class Kind : std::uint8_t { Rival = 0, Coin = 1, Teleporter = 2, Exit = 3, Spikes = 4, Lamp = 5 };

    /// Positions are multiples of this: a quarter of a pixel is enough to draw by.
    static constexpr int positionStep = pixelUnits / 4;
    static constexpr Vec rounded(Vec exact) { return exact / positionStep * positionStep; }

    EntityId id = 0; ///< A rival's is its seat.
    Kind kind = Kind::Rival;
    Vec position;
    int detail = 0; ///< For a rival, 1 while stunned. For spikes, their phase. For a lamp, its Glow.

    friend bool operator==(const Thing&, const Thing&) = default;
};

/// A fixed object as the server knows it.
struct Prop {
    int maze = 0;
    Thing thing;
    std::uint64_t takenBy = 0; ///< A bit for each seat whose personal copy is gone.

    bool taken(Seat seat) const { return Coin{takenBy}.taken(seat); }
    friend bool operator==(const Prop&, const Prop&) = default;
};

/// Calls `visit(prop)` for each fixed object, in the order of their ids.
template <typename Visit>
void forEachProp(const World& world, const Visit& visit) {
    Table<Coin>::Cursor coins(world.coins);
    Table<Spikes>::Cursor traps(world.spikes);
    Table<Teleporter>::Cursor teleporters(world.teleporters);
    Table<Exit>::Cursor exits(world.exits);
    Table<Glow>::Cursor lights(world.lights);
    for (const auto& [id, place] : world.transforms) {

        if (const Coin* coin = coins.find(id)) {
            visit(Prop{place.maze, {id, Thing::Kind::Coin, place.position}, coin->takenBy});
        } else if (const Spikes* spikes = traps.find(id)) {
            visit(Prop{place.maze, {id, Thing::Kind::Spikes, place.position, spikes->phase}});
        } else if (teleporters.find(id) != nullptr) {
            visit(Prop{place.maze, {id, Thing::Kind::Teleporter, place.position}});
        } else if (exits.find(id) != nullptr) {
            visit(Prop{place.maze, {id, Thing::Kind::Exit, place.position}});
        } else if (const Glow* glow = lights.find(id)) {
            visit(Prop{place.maze, {id, Thing::Kind::Lamp, place.position, glow->detail()}});
        }
    }
}

struct ExitClue {
    Vec from; ///< Where the racer stood, which prediction has since left behind.
    Bearing bearing = 0;

    friend bool operator==(const ExitClue&, const ExitClue&) = default;
};

struct SeatScore {
    Seat seat = 0;
    Score score;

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

    /// The own racer's.
    const Score& score() const;

    friend bool operator==(const View&, const View&) = default;
};

/// The mazes of one floor, as far as a racer knows them.
class Atlas {
public:
    /// The maze that this view is in. A new floor forgets the old one.
    const std::shared_ptr<KnownMaze>& enter(const View& view);

    int tileCount() const;

private:
    int m_floor = 0;
    std::map<int, std::shared_ptr<KnownMaze>> m_mazes;
};

/// A world of one racer and the objects that it knows of, for prediction to step.
World worldFromView(const View& view, const KnownMaze& maze);

/// The view again, brought up to a world that was made from it and then stepped.
View viewAfter(View view, const World& predicted);

} // namespace mazerace
