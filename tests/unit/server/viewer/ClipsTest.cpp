#include "server/viewer/ReplayClips.hpp"
#include "tests/modes/common/sprint/SprintMode.hpp"
#include "tests/support/BlankThemes.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Recordings.hpp"
#include "tests/support/Seeds.hpp"

#include <png.h>

namespace mazerace::viewer {
namespace {

std::shared_ptr<const replay::Replay> shortMatch(const std::string& mode, int floors = 1) {
    server::Match match = test::botMatch({.mode = mode,
                                          .seed = test::seed(),
                                          .floors = floors,
                                          .mazeCells = mode == "race" ? 5 : 0,
                                          .timeLimitSeconds = 10},
                                         {bots::Skill::Expert, bots::Skill::Normal});
    return std::make_shared<const replay::Replay>(replay::Replay::read(test::record(match)).value());
}

std::vector<Json> allClips(ReplayClips& clips) {
    std::vector<Json> all;
    for (int index = 0; const Result<Json> batch = clips.batch(index); ++index) {
        all.insert(all.end(), batch->begin(), batch->end());
    }
    return all;
}

/// Whether a sprite that is no halo is drawn within a few pixels of a place.
bool hasSpriteAt(const Json& clip, const Json& maze, client::Spot place) {
    const Json& sprites = maze["sprites"];
    for (std::size_t index = 0; index < sprites["x"].size(); ++index) {
        if (std::hypot(sprites["x"][index].get<float>() - place.x, sprites["y"][index].get<float>() - place.y) < 9 &&
            clip["pictures"][sprites["picture"][index].get<std::size_t>()].contains("source")) {
            return true;
        }
    }
    return false;
}

void checkFrame(const Json& clip, const Json& frame, const SpectatorView& truth) {
    for (const Json& racer : frame["racers"]) {
        const Transform place = truth.runners.at(racer["seat"]).place.value();
        const client::Spot feet = client::spotOf(place.position);
        CHECK(racer["maze"] == place.maze);
        CHECK(std::hypot(racer["x"].get<float>() - feet.x, racer["y"].get<float>() - feet.y) < 0.1F);
    }
    for (const Prop& prop : truth.props) {
        if ((typeOf(prop.thing.kind).goal != ThingType::Goal::No || prop.thing.kind == kind::flask) &&
            prop.takenBy == 0) {
            CAPTURE(prop.thing.kind);
            CHECK(hasSpriteAt(clip, frame["mazes"][static_cast<std::size_t>(prop.maze)],
                              client::spotOf(prop.thing.position)));
        }
    }
}

} // namespace

TEST_CASE("In every mode, clips have the racers and the pickups where the replay has them") {
    const std::string mode = GENERATE("race", "expedition", "spelunk", "haunt", "sprint");
    CAPTURE(test::seed(), mode);
    const auto replay = shortMatch(mode);
    const replay::FloorTimeline timeline = replay->timeline(0);
    ReplayClips clips(replay, test::blankThemes(), "");
    const std::vector<Json> all = allClips(clips);
    CHECK(std::ssize(all) == replay->lastTick() / clipTicks + 1);
    replay::Playhead playhead;
    int checked = 0;
    for (const Json& clip : all) {
        const Json& frame = clip["frames"][3];
        playhead.moveTo(timeline, frame["tick"]);
        if (playhead.before().tick == frame["tick"]) {
            checkFrame(clip, frame, playhead.before());
            ++checked;
        }
    }
    CHECK(checked >= 10);
}

TEST_CASE("A batch that is jumped to has the same racers and news as one that is played to") {
    CAPTURE(test::seed());
    const auto replay = shortMatch("race", 2);
    ReplayClips inOrder(replay, test::blankThemes(), "");
    const std::vector<Json> all = allClips(inOrder);
    ReplayClips backwards(replay, test::blankThemes(), "");
    std::set<std::string> grounds;
    for (int index = static_cast<int>(all.size() - 1) / ReplayClips::batchClips; index >= 0; --index) {
        auto same = all.begin() + std::ptrdiff_t{index} * ReplayClips::batchClips;
        const Json batch = backwards.batch(index).value();
        for (const Json& clip : batch) {
            grounds.insert(clip["floor"]["ground"]);
            for (std::size_t frame = 0; frame < clipFrames; ++frame) {
                CHECK(clip["frames"][frame]["racers"] == (*same)["frames"][frame]["racers"]);
                CHECK(clip["frames"][frame]["news"] == (*same)["frames"][frame]["news"]);
            }
            ++same;
        }
    }
    CHECK(grounds == std::set<std::string>{"0", "1"});
}

TEST_CASE("A ground's page has the maze's walls, and one that is not there is refused") {
    CAPTURE(test::seed());
    const auto replay = shortMatch("race");
    const std::shared_ptr<const PixelMask> mask = replay->timeline(0).mazes().at(0);
    ReplayClips clips(replay, test::blankThemes(), "");
    const std::string file = clips.groundPage(0, {}).value();
    png_image png{.version = PNG_IMAGE_VERSION};
    REQUIRE(png_image_begin_read_from_memory(&png, file.data(), file.size()) != 0);
    const Pixel size = cornerOf(mask->size());
    REQUIRE(Pixel{static_cast<int>(png.width), static_cast<int>(png.height)} == Pixel{size.x, 3 * size.y});
    client::Image image({{}, {size.x, 3 * size.y}});
    png.format = PNG_FORMAT_RGBA;
    REQUIRE(png_image_finish_read(&png, nullptr, &image[{}], 0, nullptr) != 0);
    int wrong = 0;
    client::forEachPixel({{}, size}, [&](Pixel at) {
        wrong += (image[at + Pixel{0, 2 * size.y}] == client::white) != mask->solid(at) ? 1 : 0;
    });
    CHECK(wrong == 0);

    for (const Ground::Page page :
         {Ground::Page{.maze = 9}, {.stride = 0}, {.stride = 3}, {.stride = 128}, {.place = {999, 0}}}) {
        CHECK_FALSE(clips.groundPage(0, page));
    }
    CHECK_FALSE(clips.groundPage(1, {}));
    CHECK_FALSE(clips.batch(9'999'999));
}

} // namespace mazerace::viewer
