#include "tests/modes/common/sprint/SprintMode.hpp"

#include "common/features/pickups/Overlaps.hpp"
#include "common/features/pickups/Pickups.hpp"
#include "common/maze/generators/Generators.hpp"
#include "common/sim/mode/FloorMode.hpp"
#include "tests/modes/common/sprint/SprintBrain.hpp"

namespace mazerace::sprint {
namespace {

constexpr int cells = 8;

const Feature& feature() {
    static const Feature instance{
        .components = declare<Stamina, Flask>(),
        .things = {{.kind = kind::flask, .name = "flask", .predictedAs = &Flask::declaration}},
        .events = {{event::flaskDrunk, "flask_drunk", EventType::Audience::Owner}}};
    return instance;
}

ModeTraits sprintTraits() {
    return {.name = "sprint",
            .features = {&pickups::feature(), &feature()},
            .makeBrain = bots::brainOf<SprintBrain>,
            .pitch = "Drink flasks to run, and be the first out.",
            .tuning = {{.speed = tilesASecond(5),
                        .bodyRadiusPixels = 4,
                        .torchRadius = 5 * tileUnits,
                        .pickupRadius = 10 * pixelUnits,
                        .padRadius = 7 * pixelUnits,

                        .intermissionTicks = secondsToTicks(3)}},
            .saves = true,
            .generator = "backtracker",
            .fewestCells = cells,
            .mostCells = cells,
            .usualFloors = 1};
}

/// The tuning's speed is the top speed, by which the server decides how far ahead to tell the walls.
void run(World& world, const Inputs& inputs) {
    Inputs paced;
    for (auto& [seat, stamina] : world.table<Stamina>()) {
        const Vec tilt = velocityOf(inputs[seat], stamina.ticksLeft > 0 ? Input::fullTilt : Input::fullTilt * 2 / 3);
        paced[seat] = Input::clamped(tilt.x, tilt.y);
        stamina.ticksLeft = std::max(stamina.ticksLeft - 1, 0);
    }
    walk(world, paced);
}

void drinkFlasks(World& world, Events& events) {
    const auto drink = [&](Seat seat, EntityId id, Flask& flask) {
        if (!includes(flask.takenBy, seat)) {
            flask.takenBy |= seatBit(seat);
            world.table<Stamina>().at(seat).ticksLeft = Stamina::full;
            events.push_back({event::flaskDrunk, seat, 0, id});
        }
    };
    pickups::forEachTouch<Flask>(world, kind::flask, world.tuning.pickupRadius, pickups::everyone, drink);
}

class SprintMode final : public FloorMode {
public:
    SprintMode() : FloorMode(sprintTraits()) {}

    std::vector<MazeLayout> layoutsOf(const MatchOptions& options, int floor) const override {
        Random walls(options.seed, "walls", floor, 0);
        auto mask = std::make_shared<const PixelMask>(findGenerator("backtracker")->generate({cells}, walls).mask);
        return {{.mask = mask, .start = middleOf({1, 1}), .exit = middleOf(mask->size() - Tile{2, 2})}};
    }

private:
    void runPredicted(World& world, const Inputs& inputs, Events& events) const override {
        run(world, inputs);
        drinkFlasks(world, events);
        pickups::leaveByExits(world, events);
    }

    void buildFloor(World& world) const override {
        world.stage.endsAt = world.stage.startsAt + secondsToTicks(world.options.timeLimitSeconds.value_or(120));
        pickups::addMaze(world, layoutsOf(world.options, world.stage.floor).front());
        forEachTile({cells / 2, cells / 2},
                    [&](Tile every) { spawn(world, {0, centreOf(every * 4 + Tile{1, 1})}, Flask{}); });
    }

    void equip(World& world, Seat seat) const override { world.table<Stamina>().set(seat, {}); }
    Tick ticksToFollow(Tick taken) const override { return taken; }
    int pointsFor(const World& /*world*/, Seat /*seat*/, int place) const override { return place == 1 ? 2 : 1; }
    bool needsFinisher(const World& /*world*/) const override { return false; }
};

} // namespace

const Mode& mode() {
    static const SprintMode instance;
    return instance;
}

} // namespace mazerace::sprint
