#include "server/core/match/CrowdFilter.hpp"

#include "common/features/combat/Bestiary.hpp"
#include "common/features/flight/Ship.hpp"
#include "tests/support/Catch.hpp"

#include <set>

namespace mazerace::server {
namespace {

constexpr int crowdSize = 5 * CrowdFilter::mostNewLooks;

View crowdWith(int detail) {
    View view;
    for (Seat seat = 1; seat <= crowdSize; ++seat) {
        view.things.push_back({seat, kind::rival, {seat * tileUnits, detail}, detail});
    }
    return view;
}

} // namespace

TEST_CASE("In a crowd every rival is where it is and their looks take turns") {
    CrowdFilter filter;
    View last = crowdWith(0);
    std::set<Seat> told;
    for (int snapshot = 1; snapshot <= 5; ++snapshot) {
        const View truth = crowdWith(snapshot << 4);
        View view = truth;
        filter.thin(view, last);
        CHECK(std::ranges::equal(view.things, truth.things, {}, &Thing::position, &Thing::position));
        for (const Thing& rival : view.things) {
            if (rival.detail != findById(last.things, rival.id)->detail) {
                CHECK(rival.detail == snapshot << 4);
                CHECK(told.insert(rival.id).second);
            }
        }
        last = view;
    }
    CHECK(std::ssize(told) == crowdSize);
}

TEST_CASE("In a crowd a stun and a newcomer never wait") {
    for (const View& last : {crowdWith(0), View{}}) {
        View view = crowdWith(last.things.empty() ? 16 : 17);
        const View truth = view;
        CrowdFilter().thin(view, last);
        CHECK(view.things == truth.things);
    }
}

TEST_CASE("In a crowd only the newest traces are added and no danger is left out") {
    View last = crowdWith(0);
    last.things.push_back({100, kind::shot});
    View view = last;
    View expected = last;
    for (EntityId id = 101; id <= 140; ++id) {
        view.things.push_back({id, id <= 120 ? kind::bolt : kind::shot});
        if (id <= 120 || id > 140 - CrowdFilter::mostNewTraces) {
            expected.things.push_back(view.things.back());
        }
    }
    CrowdFilter().thin(view, last);
    CHECK(view.things == expected.things);
}

TEST_CASE("In a crowd the noise of rivals does not push out a warning") {
    Events events{{event::enemyWarned}, {event::hurt, 0}};
    Events expected = events;
    for (Seat seat = 1; seat <= crowdSize; ++seat) {
        events.push_back({seat % 2 == 0 ? event::fired : event::bounced, seat});
    }
    expected.insert(expected.end(), events.end() - CrowdFilter::mostNoises, events.end());
    CrowdFilter::thin(events);
    CHECK(events == expected);
}

} // namespace mazerace::server
