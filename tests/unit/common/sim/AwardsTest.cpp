#include "common/features/items/Components.hpp"
#include "common/sim/mode/Mode.hpp"
#include "tests/support/Catch.hpp"

namespace mazerace {
namespace {

/// A floor of three racers, on which these things happened.
std::vector<Merit> meritsOfFloor(const Events& events) {
    const Mode& mode = *findMode("race");
    FloorRecord record = floorOf(mode.create({.seed = "awards", .mazeCells = 5}));
    addMilestones(record.milestones, events);
    View view{.scores = {{0}, {1}, {2}}};
    for (const Event& event : events) {
        if (event.kind == event::finished) {
            view.scores.at(static_cast<std::size_t>(event.seat)).score.finishedAt = event.tick;
        }
    }
    return mode.merits(record, view);
}

Event deedAt(Tick tick, EventKind kind, Seat seat) {
    return {.kind = kind, .seat = seat, .tick = tick};
}

Event hitBy(Seat thrower, Seat victim) {
    return {event::itemHit, victim, items::Hit{items::Kind::Gate, thrower}.amount()};
}

} // namespace

TEST_CASE("An award goes to the one best over the match, and only if it is earned") {
    AwardBook book;
    book.add(meritsOfFloor({deedAt(10, event::gemTaken, 2), hitBy(1, 0), hitBy(1, 1), deedAt(900, event::finished, 0),
                            deedAt(961, event::finished, 1)}));
    CHECK(book.awards().empty());

    book.add(meritsOfFloor({deedAt(10, event::gemTaken, 2), hitBy(1, 2), deedAt(500, event::quotaMet, 1),
                            deedAt(510, event::quotaMet, 2), deedAt(600, event::quotaMet, 0),
                            deedAt(900, event::finished, 0), deedAt(930, event::finished, 1),
                            deedAt(933, event::finished, 2)}));
    CHECK(book.awards() == std::vector<Award>{{"Closest finish", 1, "by 0.05 s"},
                                              {"Most gems", 2, "2 gems"},
                                              {"Best shot", 1, "2 hits"},
                                              {"Best comeback", 0, "up 2 places"}});

    book.add(meritsOfFloor({deedAt(10, event::gemTaken, 0), deedAt(20, event::gemTaken, 0)}));
    CHECK(std::ranges::count(book.awards(), "Most gems", &Award::title) == 0);
}

TEST_CASE("A flood of hits keeps no gem out of a floor's record") {
    Events milestones;
    addMilestones(milestones, Events(FloorRecord::maxMilestones, hitBy(1, 0)));
    addMilestones(milestones, {deedAt(10, event::stunned, 0), deedAt(10, event::gemTaken, 0)});
    CHECK(milestones.size() == FloorRecord::maxMilestonesOfAKind + 1);
    CHECK(milestones.back().kind == event::gemTaken);
}

} // namespace mazerace
