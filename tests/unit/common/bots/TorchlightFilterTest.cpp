#include "common/bots/TorchlightFilter.hpp"

#include "common/maze/LineOfSight.hpp"
#include "common/modes/race/RaceRules.hpp"
#include "tests/support/BotTrial.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/Masks.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace::bots {
namespace {

constexpr std::array allModes{"race", "expedition", "spelunk", "haunt"};

template <typename ShapeOf>
std::shared_ptr<const KnownMaze> toldWhole(const PixelMask& mask, const ShapeOf& shapeOf) {
    auto maze = std::make_shared<KnownMaze>(mask.size(), mask.wraps());
    forEachTile(mask.size(), [&](Tile tile) { maze->reveal({tile, shapeOf(tile)}); });
    return maze;
}

std::shared_ptr<const KnownMaze> toldWhole(const PixelMask& mask) {
    return toldWhole(mask, [&](Tile tile) { return mask.shape(tile); });
}

/// The views of an expert's first seconds in its first maze, which is told whole.
struct Stroll {
    Stroll(const std::string& modeName, const std::string& seed) {
        const Mode& mode = *findMode(modeName);
        World world = mode.create({.mode = modeName, .seed = seed, .items = false});
        mode.join(world, 0);
        maze = toldWhole(world.mask(0));
        LocalBot driver(makeBrain(modeName, Skill::Expert, Random(seed, "stroll")));
        Visibility vision;
        for (Inputs inputs; world.tick < secondsToTicks(12) && world.transforms.at(0).maze == 0;
             mode.step(world, inputs)) {
            vision.update(world);
            views.push_back(mazerace::viewOf(vision, world, 0));
            inputs[0] = driver.decide(world, vision, 0);
        }
    }

    /// Of a tile, the copy that is nearest to the racer.
    static Tile facing(Tile tile, const View& view) {
        return tileOf(view.lap().nearest(centreOf(tile), view.position));
    }

    bool inPlainSight(Pixel place, const View& view, int shortBy = 0) const {
        const Pixel eye = pixelOf(view.position);
        return within(place, eye, view.tuning.torchRadius / pixelUnits - shortBy) &&
               rayArrives(maze->mask(), eye, place);
    }

    /// Whether the racer is beside the tile, or sees a pixel that is.
    bool shows(Tile tile, const View& view) const {
        tile = facing(tile, view);
        bool seen = within(tile * 2, tileOf(view.position) * 2, 3);
        forEachTile({tilePixels + 2, tilePixels + 2},
                    [&](Tile at) { seen = seen || inPlainSight(cornerOf(tile) + Pixel{at.x - 1, at.y - 1}, view); });
        return seen;
    }

    std::shared_ptr<const KnownMaze> maze;
    std::vector<View> views;
};

/// What a brain does with the views, with all that stayed dark as it was, or else emptied and given one shape.
std::vector<Input> inputsFor(const Stroll& stroll, std::unique_ptr<Brain> brain, std::optional<TileShape> darkShape) {
    TorchlightFilter torch;
    std::vector<View> views = stroll.views;
    for (View& view : views) {
        torch.shine(view, stroll.maze);
        std::erase_if(view.things, [&](const Thing& thing) {
            return darkShape && !torch.lights(thing, view) && !view.glints(thing);
        });
    }
    const auto maze = toldWhole(stroll.maze->mask(), [&](Tile tile) {
        const bool nearLight =
            std::ranges::any_of(sideSteps, [&](Tile side) { return torch.maze()->knows(tile + side); });
        return darkShape && !nearLight ? *darkShape : stroll.maze->mask().shape(tile);
    });
    std::vector<Input> inputs(views.size());
    std::ranges::transform(views, inputs.begin(), [&](const View& view) { return brain->decide(view, maze); });
    return inputs;
}

} // namespace

TEST_CASE("A tile is lit only from where it shows, and always once its middle is in plain sight") {
    for (const char* mode : allModes) {
        for (int round = 0; round < 3; ++round) {
            CAPTURE(mode, test::seed(round));
            const Stroll stroll(mode, test::seed(round));
            TorchlightFilter torch;
            std::size_t checked = 0;
            for (const View& view : stroll.views) {
                torch.shine(view, stroll.maze);
                for (; checked < torch.maze()->tiles().size(); ++checked) {
                    REQUIRE(stroll.shows(torch.maze()->tiles()[checked], view));
                }
            }
            // A few rays to a side may pass by a glimpse through a slit.
            std::size_t missed = 0;
            for (const Tile tile : stroll.maze->tiles()) {
                const auto plain = [&](const View& view) {
                    return stroll.inPlainSight(middleOf(Stroll::facing(tile, view)), view, 4);
                };
                missed += !torch.maze()->knows(tile) && std::ranges::any_of(stroll.views, plain) ? 1U : 0U;
            }
            CHECK(missed * 100 <= checked);
        }
    }
}

TEST_CASE("What moves is lit only while the torch is on it, and a lamp lights nothing") {
    // Along the top, and then down.
    const auto maze = toldWhole(test::paintMask({6, 12}, [](Pixel pixel) {
        const Tile tile = tileOf(pixel);
        return tile.x == 0 || tile.y == 0 || tile.x == 5 || (tile.y > 1 && tile.x != 4);
    }));
    const Vec roundTheCorner = centreOf(Tile{4, 4});
    const Thing rival{1, kind::rival, roundTheCorner};
    const Thing ghost{70, kind::ghost, roundTheCorner};
    const Thing spikes{71, kind::spikes, roundTheCorner};
    const Thing lamp{72, kind::lamp, centreOf(Tile{4, 1}), Lamp{{}, 0xffffff, 15}.code()};
    View view{.tuning = race::tuning,
              .stage = {.floor = 1},
              .mazeSize = maze->size(),
              .things = {rival, ghost, spikes, lamp}};
    TorchlightFilter torch;
    const auto litFrom = [&](Tile tile) {
        view.position = centreOf(tile);
        torch.shine(view, maze);
        return std::array{torch.lights(rival, view), torch.lights(ghost, view), torch.lights(spikes, view),
                          torch.lights(lamp, view)};
    };
    CHECK(litFrom({1, 1}) == std::array{false, false, false, true});
    CHECK((view.glints(ghost) && !view.glints(rival)));
    CHECK(litFrom({4, 1}) == std::array{true, true, true, true});
    CHECK(litFrom({1, 1}) == std::array{false, false, true, true});
    CHECK(litFrom({4, 10}) == std::array{false, false, true, true});
}

TEST_CASE("A bot that comes back to a running floor has its map lit, as a player has") {
    const Mode& mode = *findMode("race");
    World world = mode.create({.seed = test::seed()});
    mode.join(world, 0);
    Visibility vision;
    vision.update(world);
    const auto darkTiles = [&] {
        LocalViewSource feed;
        feed.look(world, vision, 0);
        TorchlightFilter torch;
        torch.shine(feed.view(), feed.maze());
        return feed.maze()->tiles().size() - torch.maze()->tiles().size();
    };
    CAPTURE(test::seed());
    CHECK(darkTiles() > 0);
    world.tick = world.stage.startsAt + 1;
    CHECK(darkTiles() == 0);
}

TEST_CASE("In every mode nothing in the dark sways easy or normal, though it sways an expert") {
    for (const char* mode : allModes) {
        bool expertSwayed = false;
        for (int round = 0; round < 4 || (!expertSwayed && round < 60); ++round) {
            CAPTURE(mode, test::seed(round));
            const Stroll stroll(mode, test::seed(round));
            const auto swayed = [&](Skill skill) {
                const Random dice(test::seed(round), "dice");
                return inputsFor(stroll, makeBrain(mode, skill, dice), std::nullopt) !=
                       inputsFor(stroll, makeBrain(mode, skill, dice), round % 2 == 0 ? openShape : solidShape);
            };
            CHECK_FALSE(swayed(Skill::Easy));
            CHECK_FALSE(swayed(Skill::Normal));
            expertSwayed = expertSwayed || swayed(Skill::Expert);
        }
        CAPTURE(mode, test::seed());
        CHECK(expertSwayed);
    }
}

} // namespace mazerace::bots
