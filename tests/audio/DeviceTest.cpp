#include "client/audio/Audio.hpp"
#include "tests/support/Catch.hpp"

#include <limits>

namespace mazerace::client {

// Hidden, or it would play on real speakers. CMakeLists.txt runs it with chosen drivers, and watches for chatter.
TEST_CASE("it opens and takes whatever it is given", "[.device]") {
    const auto audio = Audio::open(MAZERACE_ASSETS);
    REQUIRE(audio);

    constexpr float nonsense = std::numeric_limits<float>::quiet_NaN();
    Frame frame{.scene = Scene{}, .cues = {{.kind = Cue::Kind::Finish, .self = true}}};
    for (const float amount : {0.016F, -1.0F, 1e9F, nonsense}) {
        (*audio)->setVolumes({amount, amount, amount});
        for (int index = 0; index < 30; ++index) {
            frame.scene->theme = index - 10;
            (*audio)->update(&frame, amount);
            (*audio)->play(MenuSound::Joined);
        }
        (*audio)->update(nullptr, amount);
    }
}

} // namespace mazerace::client
