#include "client/audio/Audio.hpp"
#include "client/audio/MixLevels.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/ScratchFolder.hpp"
#include "tests/unit/client/audio/Faults.hpp"
#include "tests/unit/client/audio/Players.hpp"

#include <fstream>
#include <numbers>

namespace mazerace::test {
namespace {

using namespace client;
namespace fs = std::filesystem;

Clip shipped(const char* folder, std::string_view name) {
    return loadClip(fs::path(MAZERACE_ASSETS) / folder / (std::string(name) + ".ogg")).value();
}

/// Of a mono clip.
Clip openingOf(const Clip& clip, double seconds) {
    Clip start = clip;
    start.samples.resize(static_cast<std::size_t>(seconds * clip.rate));
    return start;
}

/// Two seconds of stereo, which loop cleanly if the pitch is a whole number.
Clip tone(double hertz, double level) {
    Clip clip{.channels = 2, .rate = 44100};
    for (unsigned frame = 0; frame < 2 * clip.rate; ++frame) {
        const double sample = level * std::sin(2 * std::numbers::pi * hertz * frame / clip.rate);
        clip.samples.insert(clip.samples.end(), 2, static_cast<std::int16_t>(std::clamp(sample, -1.0, 1.0) * 32767));
    }
    return clip;
}

} // namespace

TEST_CASE("every shipped file is declared") {
    const auto namesIn = [](const char* folder) {
        std::set<std::string> names;
        for (const fs::directory_entry& file : fs::directory_iterator(fs::path(MAZERACE_ASSETS) / folder)) {
            names.insert(file.path().stem().string());
        }
        return names;
    };
    const Heard effects = filesOf(declaredSounds());
    const std::set<std::string_view> tunes = declaredTunes();
    CHECK(namesIn("sounds") == std::set<std::string>(effects.begin(), effects.end()));
    CHECK(namesIn("music") == std::set<std::string>(tunes.begin(), tunes.end()));
}

TEST_CASE("every effect is audible and unclipped and starts and ends at rest or loops") {
    std::set<std::pair<std::string_view, Sound::Priority>> effects;
    for (const Sound& sound : declaredSounds()) {
        effects.emplace(sound.file, sound.priority);
    }
    for (const auto& effect : effects) {
        const std::string_view name = effect.first;
        const Clip clip = shipped("sounds", name);
        CAPTURE(name, rmsOf(clip), peakOf(clip.samples));
        CHECK_FALSE(isSilent(clip));
        CHECK_FALSE(clips(clip));
        CHECK_FALSE((name == "thruster" ? seamOf(clip).clicks() : isCutOff(clip)));
        constexpr std::array placed{"step",   "spikes",   "beast",   "skitter", "rumble", "thruster",
                                    "ship",   "scarab",   "watcher", "pharaoh", "hum",    "throb",
                                    "chaser", "ambusher", "flanker", "drifter"};
        if (effect.second != Sound::Priority::Always ||
            std::ranges::any_of(placed, [&](const char* start) { return name.starts_with(start); })) {
            CHECK(clip.channels == 1);
        }
    }
}

TEST_CASE("a warning is at once louder than any gun and lasts until the blow") {
    double loudestGun = 0;
    for (const std::string_view gun : {"pistol", "scattergun", "lance", "blaster"}) {
        loudestGun = std::max(loudestGun, rmsOf(openingOf(shipped("sounds", gun), 0.1)));
    }
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const Sound play = Player().only({attackEvent(event::enemyWarned, static_cast<Attack>(index))});
        const Clip clip = shipped("sounds", play.file);
        const double blowAt = static_cast<double>(play.pitch) * moves.at(index).warningTicks / ticksPerSecond;
        CAPTURE(moves.at(index).name);
        CHECK(rmsOf(openingOf(clip, 0.1)) > loudestGun);
        CHECK(secondsOf(clip) > 0.7 * blowAt);
        CHECK(secondsOf(clip) < blowAt + 0.4);
    }
}

TEST_CASE("every tune is as loud as the rest and loops without a click") {
    for (const std::string_view name : declaredTunes()) {
        Clip clip = shipped("music", name);
        const Seam seam = seamOf(clip);
        CAPTURE(name, seam.step, seam.treble);
        CHECK_FALSE(seam.clicks());
        CHECK(secondsOf(clip) >= 60);
        CHECK(peakOf(clip.samples) <= tunePeak);
        CHECK(std::abs(20 * std::log10(rmsOf(clip)) + 21.5) < 1.5);

        // The detector can hear a bad cut through this very tune.
        const auto loudest = static_cast<std::size_t>(std::ranges::max_element(clip.samples) - clip.samples.begin());
        clip.samples.resize(loudest - loudest % clip.channels);
        CHECK(seamOf(clip).clicks());
    }
}

TEST_CASE("the detectors pass a sound signal and fail a broken one") {
    Clip clip = tone(220, 0.5);
    CHECK_FALSE(isSilent(clip));
    CHECK(isSilent(tone(220, 0.001)));
    CHECK_FALSE(clips(clip));
    CHECK(clips(tone(220, 1.2)));

    CHECK_FALSE(seamOf(clip).clicks());
    CHECK(seamOf(tone(220.125, 0.5)).step > 10);

    SECTION("a tick in one channel that is smaller than the ordinary steps") {
        clip.samples.back() = static_cast<std::int16_t>(clip.samples.back() + 60);
        CHECK(seamOf(clip).step < 1.5);
        CHECK(seamOf(clip).clicks());
    }
    SECTION("either end cut off") {
        std::fill_n(clip.samples.begin(), 100, 0);
        CHECK(isCutOff(clip));
        std::ranges::reverse(clip.samples);
        CHECK(isCutOff(clip));
        std::fill_n(clip.samples.begin(), 100, 0);
        CHECK_FALSE(isCutOff(clip));
    }
}

TEST_CASE("a missing or unreadable sound file is named") {
    const ScratchFolder scratch;
    const fs::path assets = scratch / "assets";
    fs::copy(MAZERACE_ASSETS, assets, fs::copy_options::recursive);
    const fs::path file = (assets / GENERATE("sounds/stun.ogg", "music/ice.ogg")).make_preferred();
    const auto complaint = [&] {
        const auto audio = Audio::open(assets);
        return audio ? "none" : audio.error().message;
    };

    for (const std::uintmax_t size : {1000U, 0U}) {
        fs::resize_file(file, size);
        CHECK(complaint() == "the asset " + file.string() + " cannot be read");
    }
    std::ofstream(file) << "not a sound";
    CHECK(complaint() == "the asset " + file.string() + " cannot be read");
    fs::remove(file);
    CHECK(complaint() == "the asset " + file.string() + " is missing");
}

} // namespace mazerace::test
