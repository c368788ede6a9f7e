#include "client/audio/Audio.hpp"
#include "common/features/flight/Ship.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/ScratchFolder.hpp"

#include <fstream>
#include <limits>

namespace mazerace::client {

// Hidden, or it would play on real speakers. CMakeLists.txt runs it with chosen drivers, and watches for chatter.
TEST_CASE("it opens and takes whatever it is given", "[.device]") {
    const auto audio = Audio::open(MAZERACE_ASSETS);
    REQUIRE(audio);

    constexpr float nonsense = std::numeric_limits<float>::quiet_NaN();
    const SceneRacer thrusting{.detail = Ship{.look = {.thrusting = true}}.rivalBits()};
    ClientFrame frame{.scene = Scene{.traits = &traitsOf("spelunk"), .phase = Scene::Phase::Racing, .self = thrusting},
                      .events = {{.event = {event::finished}, .self = true}}};
    for (const float amount : {0.016F, -1.0F, 1e9F, nonsense}) {
        (*audio)->setVolumes({amount, amount, amount});
        for (int index = 0; index < 30; ++index) {
            frame.scene->view.stage.theme = index - 10;
            frame.scene->secondsLeft = static_cast<float>(index);
            (*audio)->update(&frame, amount);
            (*audio)->play(MenuSound::Joined);
        }
        (*audio)->update(nullptr, amount);
    }
    CHECK_FALSE((*audio)->takeFault());
}

TEST_CASE("an effect that is damaged past its start is named when it is first played", "[.decoding]") {
    namespace fs = std::filesystem;
    const test::ScratchFolder scratch;
    const fs::path assets = scratch / "assets";
    fs::copy(MAZERACE_ASSETS, assets, fs::copy_options::recursive);
    const fs::path file = assets / "sounds" / "menu-joined.ogg";
    fs::rename(assets / "sounds/podium.ogg", file); // Long enough.
    fs::copy_file(file, assets / "sounds/podium.ogg");
    std::fstream(file).seekp(static_cast<std::streamoff>(fs::file_size(file) / 2)) << "damage";

    const auto audio = Audio::open(assets);
    REQUIRE(audio);
    (*audio)->play(MenuSound::Accept);
    CHECK_FALSE((*audio)->takeFault());

    (*audio)->play(MenuSound::Joined);
    CHECK((*audio)->takeFault().value().message == "the asset " + file.string() + " cannot be read");
    (*audio)->play(MenuSound::Joined);
    (*audio)->update(nullptr, 0.016F);
    CHECK_FALSE((*audio)->takeFault());
}

} // namespace mazerace::client
