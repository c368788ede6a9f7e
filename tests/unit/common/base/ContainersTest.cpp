#include "common/base/FlatMap.hpp"
#include "common/base/Geometry.hpp"
#include "common/base/Random.hpp"
#include "common/base/RingBuffer.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Seeds.hpp"

#include <deque>
#include <map>

namespace mazerace {

TEST_CASE("A ring is a queue, and takes no more slots than it has needed at once") {
    CAPTURE(test::seed());
    Random random(test::seed(), "ring");
    RingBuffer<int> ring;
    std::deque<int> model;
    std::size_t most = 0;
    for (int step = 0; step < 5000; ++step) {
        if (random.below(4) > 0) {
            ring.push() = step;
            model.push_back(step);
        } else {
            const int count = std::min(random.below(9), static_cast<int>(model.size()));
            ring.pop(static_cast<std::size_t>(count));
            model.erase(model.begin(), model.begin() + count);
        }
        most = std::max(most, model.size());
        REQUIRE(ring.size() == model.size());
        for (std::size_t index = 0; index < model.size(); ++index) {
            REQUIRE(ring[index] == model[index]);
        }
    }
    CHECK(ring.capacity() <= most * 3 / 2 + 1);
}

TEST_CASE("A flat map finds what a std::map does, and keeps the same order") {
    CAPTURE(test::seed());
    Random random(test::seed(), "flat map");
    FlatMap<int, std::unique_ptr<int>> map;
    std::map<int, int> model;
    for (int step = 0; step < 5000; ++step) {
        const int key = random.below(1 + step / 50);
        const int* found = map.find(key);
        REQUIRE((found != nullptr ? *found : -1) == (model.contains(key) ? model[key] : -1));
        if (random.below(2) == 0) {
            REQUIRE(map.take(key).get() == found);
            model.erase(key);
        } else if (model.emplace(key, step).second) {
            map.add(key, std::make_unique<int>(step));
        }
    }
    CHECK(std::ranges::equal(map, model, [](const auto& ours, const auto& theirs) {
        return ours.first == theirs.first && *ours.second == theirs.second;
    }));
    CHECK_THROWS(map.at(-1));
}

TEST_CASE("The square root is exact on both sides of a square, however large") {
    CAPTURE(test::seed());
    Random random(test::seed(), "roots");
    for (int round = 0; round < 5000; ++round) {
        const std::int64_t root = 1 + (random.below(INT32_MAX - 1) >> (round % 31));
        REQUIRE(squareRoot(root * root - 1) == root - 1);
        REQUIRE(squareRoot(root * root) == root);
        REQUIRE(squareRoot(root * root + 2 * root) == root);
    }
}

} // namespace mazerace
