// A real pyramid, past its countdown, in which a test puts the ships where it likes.
#pragma once

#include "common/modes/spelunk/Prizes.hpp"
#include "common/modes/spelunk/SpelunkMode.hpp"
#include "common/modes/spelunk/SpelunkRules.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/TestMatch.hpp"

namespace mazerace::test {

inline MatchOptions spelunkOf(const std::string& seedText, bool enemies = true) {
    return {.mode = "spelunk", .seed = seedText, .enemies = enemies};
}

struct SpelunkFixture : TestMatch {
    explicit SpelunkFixture(int players, bool enemies, const std::string& seedText = seed())
        : TestMatch(spelunkOf(seedText, enemies), players) {}

    void put(Seat seat, Vec position) {
        place(seat) = position;
        ship(seat).velocity = {};
    }

    /// As if it had won that many prizes, and passed their doors.
    void advance(Seat seat, int prizes) {
        for (auto& [id, prize] : world.table<Prize>()) {
            if (prize.rank < prizes) {
                awardPrize(world, seat, prize, events);
            }
        }
        ship(seat).doorsPassed = std::min(prizes, 3);
    }

    void fireAt(Seat seat, Vec target) {
        runUntil([&] { return world.tick + 1 >= fighter(seat).readyAt; });
        inputs[seat].hands = {true, static_cast<std::uint8_t>(angleOf(target - place(seat))), 1};
        run(1);
        inputs[seat].hands = {};
    }

    /// Null if there is none.
    Enemy* enemy(ThingKind kind) {
        const std::vector<Thing> all = thingsOf(world, kind);
        return all.empty() ? nullptr : &world.table<Enemy>().at(all.front().id);
    }

    Ship& ship(Seat seat = 0) { return world.table<Ship>().at(seat); }
    Fighter& fighter(Seat seat = 0) { return world.table<Fighter>().at(seat); }
};

} // namespace mazerace::test
