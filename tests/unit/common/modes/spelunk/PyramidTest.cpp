#include "common/maze/generators/Pyramid.hpp"

#include "tests/support/Components.hpp"
#include "tests/support/LayoutHash.hpp"
#include "tests/support/SpelunkFixture.hpp"

#include <set>

namespace mazerace::test {
namespace {

/// The middles of tunnels that a player's ship can fly to in straight lines, by the test that flying itself uses.
/// It shares nothing with the proof that the generator makes.
std::set<Vec> placesInReach(const World& world) {
    const std::vector<Barrier> barriers = barriersFor(world, 0);
    const Airspace space{world.mask(0), barriers};
    const CollisionDisc ship(world.tuning.bodyRadiusPixels);
    std::set<Vec> reached{world.start.position};
    for (std::vector<Vec> open{world.start.position}; !open.empty();) {
        const Vec from = open.back();
        open.pop_back();
        for (const Tile step : sideSteps) {
            const Vec to = from + Vec{step.x, step.y} * 2 * tileUnits;
            bool clear = !reached.contains(to);
            for (int pixels = 2 * tilePixels; clear && pixels > 0; --pixels) {
                clear = space.fits(ship, pixelOf(from) + Pixel{step.x, step.y} * pixels);
            }
            if (clear) {
                reached.insert(to);
                open.push_back(to);
            }
        }
    }
    return reached;
}

void checkPyramid(const MatchOptions& options) {
    World world = spelunk::mode().create(options);
    spelunk::mode().join(world, 0);
    std::vector<Thing> prizes = thingsOf(world, kind::keycard);
    const std::vector<Thing> doors = thingsOf(world, kind::door);
    REQUIRE((prizes.size() == 3 && doors.size() == 3 && thingsOf(world, kind::artifact).size() == 1 &&
             thingsOf(world, kind::exit).size() == 1));
    prizes.push_back(thingsOf(world, kind::artifact).front());

    for (std::size_t held = 0; held <= prizes.size(); ++held) {
        world.scores.at(0).coins = static_cast<int>(held);
        const std::set<Vec> reached = placesInReach(world);
        bool right = reached.contains(exitOf(world, 0));
        for (std::size_t rank = 0; rank < prizes.size(); ++rank) {
            right = right && std::cmp_equal(Prize::from(prizes[rank]).rank, rank) &&
                    reached.contains(prizes[rank].position) == (rank <= held) &&
                    (rank == 3 || (reached.contains(doors[rank].position) == (rank < held) &&
                                   thingsOf(world, spelunk::bosses.at(rank)).at(0).position == prizes[rank].position));
        }
        CAPTURE(held);
        REQUIRE(right);
    }
}

} // namespace

TEST_CASE("Over 1,000 seeds every card, the artifact and the exit exist, and a ship can reach them only in order") {
    for (int index = 0; index < casesOf(1000); ++index) {
        CAPTURE(seed(index));
        checkPyramid(spelunkOf(seed(index)));
    }
}

TEST_CASE("That holds with every option that a host can give") {
    for (int index = 0; index < casesOf(200); ++index) {
        CAPTURE(seed(index));
        Random random(seed(index), "options");
        const auto share = [&] { return random.pick(std::vector{0, 1000, random.below(1000)}); };
        MatchOptions options = spelunkOf(seed(index));
        options.mazeCells = index % 2 == 0 ? fewestPyramidCells : random.between(fewestPyramidCells, 20);
        options.loopsPerMille = share();
        options.generatorSettings = {{"horizontal-bias", share()}, {"branching", share()}, {"point", random.below(2)}};
        REQUIRE(checkOptions(options));
        checkPyramid(options);
    }
}

TEST_CASE("Without enemies a seed has the same pyramid, and a seed's pyramid never changes") {
    const auto hashWith = [](bool enemies) {
        return layoutHash(spelunk::mode().layoutsOf(spelunkOf("demo", enemies), 1).at(0));
    };
    CHECK(hashWith(true) == "9aa02e4827199733");
    CHECK(hashWith(false) == hashWith(true));
    CHECK(spelunk::mode().create(spelunkOf("demo", false)).table<Enemy>().empty());
}

TEST_CASE("Options that cannot be flown are refused by name, and a room that changes its mode drops them") {
    const auto refusal = [](const std::function<void(MatchOptions&)>& change) {
        MatchOptions options = spelunkOf("demo");
        change(options);
        CHECK(checkOptions(fittedToMode(options)));
        const Result<> checked = checkOptions(options);
        return checked ? "accepted" : checked.error().message;
    };
    CHECK(contains(refusal([](MatchOptions& options) { options.map = MapChoice{"citadel"}; }), "--map"));
    CHECK(contains(refusal([](MatchOptions& options) { options.generator = "cavern"; }), "--generator"));
    CHECK(contains(refusal([](MatchOptions& options) { options.mazeCells = 9; }), "--maze-size of 10 to 100"));
    CHECK(contains(refusal([](MatchOptions& options) { options.generatorSettings = {{"tunnel-width", 1}}; }),
                   "--tunnel-width"));
    CHECK(
        contains(refusal([](MatchOptions& options) { options.generatorSettings = {{"chambers", 1}}; }), "--chambers"));
    CHECK(refusal([](MatchOptions& options) { options.generator = "spelunker"; }) == "accepted");
}

} // namespace mazerace::test
