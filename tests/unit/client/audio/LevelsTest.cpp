#include "client/audio/MixLevels.hpp"
#include "tests/support/Catch.hpp"

#include <array>
#include <cmath>

namespace mazerace::client {

TEST_CASE("a cross-fade keeps its power and ends with one tune") {
    CrossFade fade;
    fade.advance("title", 1, 5);
    for (int frame = 0; frame < 130; ++frame) {
        fade.advance("ice", 1, 1 / 60.0F);
        CHECK(std::abs(std::hypot(fade.gain("ice"), fade.gain("title")) - 1) < 0.001F);
    }
    CHECK(fade.gain("ice") == 1);
    CHECK(fade.gain("title") == 0);
}

TEST_CASE("changing tune in mid-fade makes no jump") {
    CrossFade fade;
    constexpr std::array tunes{"crypt", "ruin", "ice"};
    for (std::size_t frame = 0; frame < 600; ++frame) {
        const CrossFade before = fade;
        fade.advance(tunes.at(frame / 50 % 3), frame / 70 % 2 == 0 ? 1 : 0.3F, 1 / 60.0F);
        for (const std::string_view tune : tunes) {
            REQUIRE(std::abs(fade.gain(tune) - before.gain(tune)) < 0.08F);
        }
    }
}

TEST_CASE("the peak ahead counts until it has been played") {
    std::vector<std::int16_t> samples(44100, 328);
    samples[22050] = -32768;
    const PeaksAhead peaks(samples, 44100);
    CHECK(peaks.after(0) == 1);
    CHECK(peaks.after(0.5F) == 1);
    CHECK(peaks.after(0.65F) < 0.02F);
    CHECK(peaks.after(2) == 0);
}

TEST_CASE("headroom is made at once and given back slowly") {
    Headroom headroom;
    CHECK(headroom.scaleFor(0.9F, 0.01F) == 1);
    CHECK(headroom.scaleFor(8, 0) * 8 <= mixCeiling);
    CHECK(headroom.scaleFor(0, 0.01F) < 0.2F);
    CHECK(headroom.scaleFor(0, 2) == 1);
}

} // namespace mazerace::client
