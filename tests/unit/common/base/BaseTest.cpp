#include "common/base/Address.hpp"
#include "common/base/Geometry.hpp"
#include "common/base/Random.hpp"
#include "common/base/RateLimit.hpp"
#include "common/base/Text.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Seeds.hpp"

#include <cmath>
#include <numbers>

namespace mazerace {

TEST_CASE("The random stream is ChaCha20") {
    Random random(Digest{});
    Bytes first(16);
    random.fill(first);
    CHECK(toHex(first) == "76b8e0ada0f13d90405d6ae55386bd28"); // RFC 8439, appendix A.1, vector 1.
}

TEST_CASE("Streams differ by seed and purpose and floor and maze") {
    const std::uint32_t draw = Random("ab", "c", 1, 2).next();
    CHECK(draw == Random("ab", "c", 1, 2).next());
    CHECK(draw != Random("a", "bc", 1, 2).next());
    CHECK(draw != Random("ab", "c", 2, 2).next());
    CHECK(draw != Random("ab", "c", 1, 1).next());
}

TEST_CASE("Bounded draws are even") {
    CAPTURE(test::seed());
    Random random(test::seed(), "even");
    std::array<int, 5> counts{};
    for (int draw = 0; draw < 50'000; ++draw) {
        ++counts.at(static_cast<std::size_t>(random.between(8, 12) - 8));
    }
    for (const int count : counts) {
        CHECK(std::abs(count - 10'000) < 500);
    }
}

TEST_CASE("Square roots and bearings agree with floating point") {
    CAPTURE(test::seed());
    Random random(test::seed(), "geometry");
    for (int round = 0; round < 10'000; ++round) {
        const Vec vector{random.between(-4'000'000, 4'000'000), random.between(-4'000'000, 4'000'000)};
        REQUIRE(length(vector) == static_cast<int>(std::sqrt(static_cast<double>(lengthSquared(vector)))));
        const double exact = std::atan2(vector.y, vector.x) * bearingSteps / (2 * std::numbers::pi);
        REQUIRE(std::abs(std::remainder(bearingOf(vector) - exact, bearingSteps)) < 0.51);
    }
    for (Bearing bearing = 0; bearing < bearingSteps; ++bearing) {
        CHECK(bearingOf(alongBearing(bearing, 10'000)) == bearing);
    }
}

TEST_CASE("Clean text keeps letters and drops what could mislead") {
    CHECK(cleanText("  Zoë \t Ζωή\r\nЗоя ", 24) == "Zoë Ζωή Зоя");
    CHECK(cleanText("a\x1b[31mb\x7f", 24) == "a[31mb");
    CHECK(cleanText("\xef\xbb\xbfx\xe2\x80\x8by", 24) == "xy");     // A BOM and a zero-width space.
    CHECK(cleanText("x\xff\xc0\xaf\xed\xa0\x80y\xc3", 24) == "xy"); // Stray, overlong, surrogate and cut-off bytes.
    CHECK(cleanText("ééé é", 4) == "ééé");
    CHECK(foldCase("ZOË") == "zoë");
}

TEST_CASE("Clean text keeps the joiners of an emoji or a word, and no others") {
    for (const std::string whole : {"👩\u200d🚀", "🏳\ufe0f\u200d🌈", "علی\u200cرضا",
                                    "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"}) {
        CHECK(cleanText(whole, 24) == whole);
    }
    CHECK(cleanText("\u200dAn\u200dna\U000e0067 👩\u200d", 24) == "Anna 👩");
    CHECK(cleanText("👩\u200d\u200d🚀", 24) == "👩\u200d🚀");
    CHECK(cleanText("👩\u200d🚀", 2) == "👩");
}

TEST_CASE("Cleaning twice changes nothing") {
    CAPTURE(test::seed());
    Random random(test::seed(), "text");
    for (int round = 0; round < 5'000; ++round) {
        Bytes noise(40);
        random.fill(noise);
        std::string text(asText(noise));
        for (int count = 0; count < 8; ++count) {
            text.insert(0, random.pick(std::vector<std::string>{"\u200d", "🏴", "\U000e0067", " ", "\u200b", "a"}));
        }
        const std::string clean = cleanText(text, 10);
        REQUIRE(cleanText(clean, 10) == clean);
    }
}

TEST_CASE("Hex takes either case and refuses the rest") {
    CHECK(fromHex("00fF") == Bytes{0, 255});
    CHECK_FALSE(fromHex("0"));
    CHECK_FALSE(fromHex("00g0"));
}

TEST_CASE("A rate limit allows its burst and then its rate") {
    RateLimit limit(3, 1s);
    int allowed = 0;
    for (Time now{}; now <= Time(10s); now += 10ms) {
        allowed += static_cast<int>(limit.take(now));
    }
    CHECK(allowed == 13);
}

TEST_CASE("An IPv6 network is its first 64 bits and an IPv4 network is one address") {
    CHECK(networkOf(ipV4(192, 0, 2, 1)) != networkOf(ipV4(192, 0, 2, 2)));
    CHECK(networkOf({0x20, 1, 0xd, 0xb8, 0, 0, 0, 0, 1}) == networkOf({0x20, 1, 0xd, 0xb8, 0, 0, 0, 0, 2}));
}

} // namespace mazerace
