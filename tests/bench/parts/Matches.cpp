// A match of eight as the server runs it, in every mode, with no transport.
#include "common/features/combat/EnemyBehaviour.hpp"
#include "common/maze/generators/Generators.hpp"
#include "server/core/rooms/Room.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/LockstepMatch.hpp"

#include <benchmark/benchmark.h>

#include <stdexcept>

namespace mazerace::test {
namespace {

constexpr int seats = 8;

/// Connected racers who acknowledge at once, and hold a random direction for half a second at a time.
class Heat {
public:
    Heat(const MatchOptions& options, int floor) : Heat(botMatch(options, {}), floor) {}

    Heat(server::Match match, int floor) : m_match(std::move(match)) {
        for (server::PeerId peer = 1; peer <= seats; ++peer) {
            m_lines.push_back(std::make_shared<server::InputLine>());
            m_batches.push_back({.match = m_match.id(), .inputs = {Input{}}});
            const auto seat = static_cast<Seat>(peer - 1);
            m_match.connect(seat < m_match.racerCount() ? seat : m_match.addPlayer({"Racer"}), peer, m_lines.back());
        }
        while (m_match.world().stage.floor < floor || !racing()) {
            if (m_match.world().over) {
                throw std::logic_error("the match ended before the floor that is to be measured");
            }
            takeTurn();
        }
    }

    bool racing() const { return m_match.world().stage.racingAt(m_match.world().tick); }

    void takeTurn() {
        for (Tick step = 0; step < server::Room::turnTicks; ++step) {
            steer();
            m_match.step();
            m_match.takeStreamEntries();
            m_match.takeReplayChunk();
        }
        m_outbox.outgoing.clear();
        m_match.sendSnapshots(m_outbox);
        for (const server::Outbox::OutgoingMessage& outgoingMessage : m_outbox.outgoing) {
            m_batches.at(outgoingMessage.to - 1).viewTick = m_match.world().tick;
        }
    }

private:
    void steer() {
        for (std::size_t seat = 0; seat < seats; ++seat) {
            protocol::InputBatch& batch = m_batches[seat];
            batch.lastTick = m_match.world().tick + 1;
            if (batch.lastTick % (ticksPerSecond / 2) == 0) {
                batch.inputs[0] = Input::keys(m_random.between(-1, 1), m_random.between(-1, 1));
                batch.inputs[0].hands = m_match.world().table<Fighter>().empty()
                                            ? Hands{}
                                            : Hands{true, static_cast<std::uint8_t>(m_random.next()), 12};
            }
            m_lines[seat]->receive(batch);
        }
    }

    server::Match m_match;
    server::Outbox m_outbox;
    Random m_random{"benchmark", "steering"};
    std::vector<std::shared_ptr<server::InputLine>> m_lines;
    std::vector<protocol::InputBatch> m_batches;
};

MatchOptions optionsFor(const std::string& mode, std::int64_t cells) {
    return {.mode = mode, .seed = "benchmark", .mazeCells = static_cast<int>(cells), .timeLimitSeconds = 60};
}

/// Three ticks with their recording, and then the snapshots. The race has its spikes from the third floor, which
/// players who only wander reach in no other mode.
void playTurn(benchmark::State& state, const std::string& mode) {
    std::unique_ptr<Heat> heat;
    for ([[maybe_unused]] const auto round : state) {
        if (!heat || !heat->racing()) {
            state.PauseTiming();
            heat = std::make_unique<Heat>(optionsFor(mode, state.range(0)), static_cast<int>(state.range(1)));
            state.ResumeTiming();
        }
        heat->takeTurn();
    }
}

/// An expedition's first level, with 200 enemies around eight players who fire all the time. Nobody can die.
server::Match besiegedMatch() {
    constexpr int enemies = 200;
    constexpr int plenty = 1'000'000;
    server::Match match = botMatch({.mode = "expedition", .seed = "benchmark", .enemies = false},
                                   std::vector(seats, bots::Skill::Expert));
    match.allowSaves();
    while (match.world().tick < secondsToTicks(20)) { // They spread out.
        match.step();
    }
    replay::Save save = match.save();
    World& world = save.world;
    Random random("benchmark", "enemies");
    constexpr std::array kinds{kind::crawler, kind::crawler, kind::crawler, kind::spider, kind::turret};
    while (std::ssize(world.table<Enemy>()) < enemies) {
        const Vec player = world.transforms.at(random.below(seats)).position;
        const Vec place = player + alongBearing(random.below(bearingSteps), random.between(tileUnits, 8 * tileUnits));
        if (CollisionDisc(world.tuning.bodyRadiusPixels).fits(world.mask(0), pixelOf(place))) {
            Enemy& enemy = world.table<Enemy>().at(
                spawnEnemy(world, kinds.at(world.table<Enemy>().size() % kinds.size()), place, 1));
            enemy.health = enemy.fullHealth = plenty;
        }
    }
    for (auto& [seat, fighter] : world.table<Fighter>()) {
        fighter.health = plenty;
    }
    return {save, 1};
}

/// For each tick: the rules, the searches, the recording and a third of the snapshots. The target is under 1 ms.
void fightTick(benchmark::State& state) {
    Heat heat(besiegedMatch(), 1);
    while (state.KeepRunningBatch(server::Room::turnTicks)) {
        heat.takeTurn();
    }
}
BENCHMARK(fightTick)->Iterations(secondsToTicks(20))->Unit(benchmark::kMicrosecond);

/// With its objects, the proof that it can be completed, and the start of its timeline.
void makeFloor(benchmark::State& state, const std::string& mode) {
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(botMatch(optionsFor(mode, state.range()), {}));
    }
}

/// What one of eight experts sees in the first seconds of a race.
struct Outlook {
    Outlook() {
        server::Match match = botMatch({.seed = "benchmark"}, std::vector(seats, bots::Skill::Expert));
        mask = match.world().mazes.at(0);
        for (Visibility vision; match.world().tick < secondsToTicks(12); match.step()) {
            vision.update(match.world());
            if (const View view = mazerace::viewOf(vision, match.world(), 0);
                view.tick % server::Room::turnTicks == 0 && view.stage.racingAt(view.tick) && view.maze == 0) {
                moments.emplace_back(view, vision.revealed(0, 0));
            }
        }
    }

    std::vector<Bytes> encode() const {
        protocol::SnapshotWriter writer(1, "race");
        std::vector<Bytes> snapshots;
        snapshots.reserve(moments.size());
        for (const auto& [view, revealed] : moments) {
            snapshots.push_back(writer.write(view, revealed, *mask, {view.tick}));
            writer.acknowledge(view.tick - server::Room::turnTicks);
        }
        return snapshots;
    }

    std::shared_ptr<const PixelMask> mask;
    std::vector<std::pair<View, std::vector<Tile>>> moments;
};

void encodeSnapshot(benchmark::State& state) {
    const Outlook outlook;
    while (state.KeepRunningBatch(std::ssize(outlook.moments))) {
        benchmark::DoNotOptimize(outlook.encode());
    }
}
BENCHMARK(encodeSnapshot);

void decodeSnapshot(benchmark::State& state) {
    const std::vector<Bytes> snapshots = Outlook().encode();
    while (state.KeepRunningBatch(std::ssize(snapshots))) {
        protocol::SnapshotReader reader;
        for (const Bytes& snapshot : snapshots) {
            benchmark::DoNotOptimize(reader.read(snapshot).value());
        }
    }
}
BENCHMARK(decodeSnapshot);

[[maybe_unused]] const bool registered = [] {
    const std::vector<std::int64_t> sizes{10, 32, maxMazeCells};
    for (const std::string& mode : listedModeNames()) {
        benchmark::RegisterBenchmark(("playTurn/" + mode).c_str(), playTurn, mode)
            ->ArgNames({"cells", "floor"})
            ->ArgsProduct({sizes, mode == "race" ? std::vector<std::int64_t>{1, 3} : std::vector<std::int64_t>{1}})
            ->Unit(benchmark::kMicrosecond);
        benchmark::RegisterBenchmark(("makeFloor/" + mode).c_str(), makeFloor, mode)
            ->ArgName("cells")
            ->ArgsProduct({sizes})
            ->Unit(benchmark::kMicrosecond);
    }
    return true;
}();

} // namespace
} // namespace mazerace::test
