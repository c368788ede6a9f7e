#include "common/protocol/Snapshots.hpp"

#include "common/base/Random.hpp"
#include "common/features/items/Components.hpp"
#include "common/maze/LineOfSight.hpp"
#include "common/modes/race/RaceMode.hpp"
#include "common/sim/view/Visibility.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace::protocol {
namespace {

/// Racers who mash the keys, and the stream of snapshots to the one in seat 0.
struct Stream {
    Stream(const MatchOptions& options, int racers) : world(race::mode().create(options)), keys(options.seed, "keys") {
        for (Seat seat = 0; seat < racers; ++seat) {
            race::mode().join(world, seat);
        }
    }

    Bytes next() {
        for (int tick = 0; tick < 3; ++tick) {
            for (const auto& racer : world.walkers) {
                inputs[racer.id] =
                    keys.percent(5) ? Input::keys(keys.between(-1, 1), keys.between(-1, 1)) : inputs[racer.id];
            }
            race::mode().step(world, inputs);
            vision.update(world);
        }
        const View now = view();
        return writer.write(now, vision.revealed(0, now.maze), world.mask(now.maze), {world.tick + 2, 3});
    }

    View view() const { return mazerace::viewOf(vision, world, 0); }

    Snapshot receive(ByteView bytes) {
        Snapshot snapshot = reader.read(bytes).value();
        known = atlas.enter(snapshot.view);
        for (const RevealedTile& tile : snapshot.tiles) {
            known->reveal(tile);
        }
        return snapshot;
    }

    bool knowsAllRevealed() const {
        const int maze = world.transforms.at(0).maze;
        return std::ranges::all_of(vision.revealed(0, maze), [&](Tile tile) {
            return known->knows(tile) && known->mask().shape(tile) == world.mask(maze).shape(tile);
        });
    }

    World world;
    Visibility vision;
    Random keys;
    Inputs inputs;
    SnapshotWriter writer{1, "race"};
    SnapshotReader reader;
    KnownFloor atlas;
    std::shared_ptr<KnownMaze> known;
};

} // namespace

TEST_CASE("Whatever is lost each snapshot that arrives gives the whole view and every tile") {
    for (int round = 0; round < 8; ++round) {
        const std::string seed = test::seed(round);
        CAPTURE(seed);
        Stream stream({.seed = seed, .floors = 3, .mazeCells = 6, .timeLimitSeconds = 25}, 8);
        Random fate(seed, "fate");
        std::deque<Tick> acks;
        while (!stream.world.over) {
            const Bytes bytes = stream.next();
            const bool acksCut = stream.world.tick % 1500 > 1200; // For longer than a baseline lasts.
            if (fate.percent(30)) {
                continue;
            }
            const Snapshot snapshot = stream.receive(bytes);
            REQUIRE(snapshot.view == stream.view());
            REQUIRE(snapshot.report == InputReport{stream.world.tick + 2, 3});
            REQUIRE(stream.knowsAllRevealed());
            acks.push_back(snapshot.view.tick);
            for (; std::ssize(acks) > round; acks.pop_front()) {
                if (!acksCut && fate.percent(70)) {
                    stream.writer.acknowledge(acks.front());
                }
            }
        }
    }
}

TEST_CASE("A quiet snapshot is about ten bytes") {
    Stream stream({.seed = test::seed()}, 8);
    stream.writer.acknowledge(stream.receive(stream.next()).view.tick);
    CHECK(stream.next().size() <= 10);
}

TEST_CASE("Too much for one datagram comes in several with the nearest first") {
    CAPTURE(test::seed());
    Stream stream({.seed = test::seed(), .mazeCells = 30}, maxSeats);
    auto rubble = std::make_shared<PixelMask>(stream.world.mask(0));
    std::vector<Tile> everything;
    forEachTile(rubble->size(), [&](Tile tile) {
        everything.push_back(tile);
        if (tile.x % 7 == 0) {
            rubble->setShape(tile, {static_cast<std::uint16_t>(stream.keys.next()), 0xa5a5});
        }
    });
    stream.next();
    View view = stream.view();
    for (int count = 0; count < 300; ++count) {
        view.things.push_back({1000 + count, kind::spikes, centreOf(stream.keys.pick(everything)), count});
    }

    SnapshotWriter writer(1, "race");
    writer.recall(1, 0, everything.size());
    Snapshot snapshot;
    do {
        REQUIRE(++view.tick < 100);
        const Bytes bytes = writer.write(view, everything, *rubble, {});
        REQUIRE(bytes.size() <= maxSnapshotBytes);
        snapshot = stream.receive(bytes);
        REQUIRE(stream.known->recalled(tileOf(view.position) + Tile{1, 1}));
        writer.acknowledge(view.tick);
    } while (!snapshot.tiles.empty());
    CHECK(snapshot.view == view);
    CHECK(std::ranges::all_of(everything,
                              [&](Tile tile) { return stream.known->mask().shape(tile) == rubble->shape(tile); }));
}

TEST_CASE("Snapshots are the same to the byte in a world that differs only in the dark") {
    const MatchOptions options{.seed = test::seed(), .mazeCells = 20};
    CAPTURE(options.seed);
    const auto play = [](Stream& stream) {
        for (auto& [id, chest] : stream.world.table<items::Chest>()) {
            chest.holds = items::Kind::Flare; // Or the seed would choose.
        }
        std::vector<Bytes> all;
        while (stream.world.tick < secondsToTicks(20)) {
            all.push_back(stream.next());
            stream.writer.acknowledge(stream.receive(all.back()).view.tick);
        }
        return all;
    };
    Stream real(options, 1);
    const std::vector<Bytes> expected = play(real);

    Stream other(options, 1);
    other.world.options.seed = "something else";
    int changed = 0;
    for (int maze = 0; maze < 3; ++maze) {
        auto mask = std::make_shared<PixelMask>(other.world.mask(maze).size());
        for (const Tile tile : real.vision.revealed(0, maze)) {
            mask->setShape(tile, other.world.mask(maze).shape(tile));
        }
        forEachTile(mask->size(),
                    [&](Tile tile) { changed += mask->shape(tile) != other.world.mask(maze).shape(tile) ? 1 : 0; });
        other.world.mazes.at(static_cast<std::size_t>(maze)) = mask;
    }
    CHECK(changed > 2000);
    CHECK(play(other) == expected);
}

TEST_CASE("All that the torch reaches has been revealed") {
    for (int round = 0; round < 5; ++round) {
        CAPTURE(test::seed(round));
        Stream stream({.seed = test::seed(round), .loopsPerMille = 1000}, 1);
        int unknown = 0;
        while (stream.world.tick < secondsToTicks(40)) {
            const View view = stream.receive(stream.next()).view;
            for (Bearing bearing = 0; bearing < bearingSteps; ++bearing) {
                const Pixel rim = pixelOf(view.position + alongBearing(bearing, view.tuning.torchRadius));
                const Pixel eye = pixelOf(view.position);
                unknown +=
                    castRay(stream.known->mask(), eye, rim) != castRay(stream.world.mask(view.maze), eye, rim) ? 1 : 0;
            }
        }
        CHECK(unknown == 0);
    }
}

TEST_CASE("A snapshot with a missing baseline or out of order changes nothing") {
    Stream stream({.seed = test::seed()}, 2);
    const Bytes first = stream.next();
    stream.writer.acknowledge(stream.world.tick);
    const Bytes second = stream.next();
    CHECK(test::contains(stream.reader.read(second).error().message, "baseline"));
    stream.receive(first);
    CHECK(test::contains(stream.reader.read(first).error().message, "order"));
    CHECK(stream.receive(second).view == stream.view());
}

} // namespace mazerace::protocol
