// What the modes have in common: players join and leave, floors end by a clock or once everyone is through, idlers are
// retired, and the next floor is made during the intermission. A mode adds its floors, its systems and its scoring.
#pragma once

#include "common/sim/mode/Mode.hpp"

namespace mazerace {

class FloorMode : public Mode {
public:
    using Mode::Mode;

    World create(const MatchOptions& options) const final { return makeFloor(options, 1, 0); }
    void join(World& world, Seat seat) const final;
    void leave(World& world, Seat seat) const final;
    void hurry(World& world) const final;
    Events predict(World& world, const Inputs& inputs) const final;
    Events step(World& world, const Inputs& inputs) const final;
    bool goesOn(const World& world) const final;
    std::vector<Standing> floorStandings(const World& world) const final;
    /// By points, then by floors finished, then by the places taken on each floor.
    std::vector<Standing> matchStandings(const World& world) const override;

protected:
    /// Gives an empty world, which has its options and the start of its stage, its mazes, start and things, and the
    /// rest of its stage. It may be called on any thread.
    virtual void buildFloor(World& world) const = 0;
    /// Gives a player what the mode needs, on joining and at the start of each later floor.
    virtual void equip(World& /*world*/, Seat /*seat*/) const {}

    /// The systems that a client runs too, for its own racer. The tick has been counted.
    virtual void runPredicted(World& world, const Inputs& inputs, Events& events) const = 0;
    /// The rest of a tick.
    virtual void referee(World& /*world*/, const Inputs& /*inputs*/, Events& /*events*/) const {}

    /// At its last tick, before it is scored.
    virtual void closeFloor(World& /*world*/) const {}

    /// How long the others have, once someone is through the exit after `taken` ticks.
    virtual Tick ticksToFollow(Tick taken) const = 0;

    /// For a player who has finished the floor that has just ended, in that place.
    virtual int pointsFor(const World& world, Seat seat, int place) const = 0;

    /// For one who has not.
    virtual int pointsWithoutFinish(const World& /*world*/, Seat /*seat*/) const { return 0; }
    /// How far a player who has not finished is from their goal, to rank those who have as many coins.
    virtual std::optional<int> stepsLeft(const World& world, Seat seat) const;

    /// Whether the match is over when nobody finishes a floor.
    virtual bool needsFinisher(const World& world) const = 0;

private:
    World makeFloor(const MatchOptions& options, int floor, Tick tick) const;
    void runFloorClock(World& world, Events& events) const;
    void scoreFloor(World& world) const;
    void runIntermission(World& world, Events& events) const;
    void startNextFloor(World& world) const;
    void putOnStart(World& world, Seat seat) const;
};

} // namespace mazerace
