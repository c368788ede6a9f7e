#include "server/core/Channel.hpp"

#include "common/replay/Film.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Lockstep.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace::server {

TEST_CASE("A newcomer to a very long and crowded floor is sent a bounded history, from a key frame") {
    CAPTURE(test::seed());
    Match match = test::botMatch({.seed = test::seed(), .mazeCells = 40, .timeLimitSeconds = 3600}, {});
    Random random(test::seed(), "fidgeting");
    auto fidget = std::make_shared<replay::Ghost>(replay::Ghost{.floors = {{}}});
    std::ranges::generate_n(std::back_inserter(fidget->floors[0]), secondsToTicks(3600),
                            [&] { return Input::clamped(random.between(-127, 127), random.between(-127, 127)); });
    while (match.hasSeat()) {
        match.addGhost({"Fidget"}, fidget);
    }
    Channel channel;
    Outbox outbox;
    for (std::size_t bytes = 0; bytes < Channel::maxHistoryBytes * 5 / 4;) {
        match.step();
        const std::vector<replay::Shot> shots = match.takeShots();
        for (const replay::Shot& shot : shots) {
            bytes += shot.take.size();
        }
        channel.tick({}, shots, outbox);
    }
    REQUIRE(outbox.letters.empty());
    for (int tick = 0; tick < Channel::sendTicks; ++tick) {
        channel.tick({7}, {}, outbox);
    }

    std::optional<replay::Film> film;
    std::size_t sent = 0;
    for (const Outbox::Letter& letter : outbox.letters) {

        REQUIRE(letter.message.bytes.size() <= net::maxReliableBytes);
        const auto reel = std::get<protocol::Reel>(protocol::decodeNotice(letter.message.bytes).value());
        for (const Bytes& bytes : reel.takes) {
            sent += bytes.size();
            const protocol::Take take = protocol::decodeTake(bytes).value();
            if (!film) {
                film.emplace(std::get<protocol::FloorStart>(take));
            }
            REQUIRE(film->add(take, bytes));
        }
    }
    CHECK(sent < Channel::maxHistoryBytes + 50'000);
    CHECK(film->firstTick() > 0);
    CHECK(film->lastTick() >= match.world().tick - 2 * Channel::sendTicks);
    CHECK(film->mazes().at(2)->shape({79, 79}) == match.world().mask(2).shape({79, 79}));
}

} // namespace mazerace::server
