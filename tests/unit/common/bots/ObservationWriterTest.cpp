#include "common/bots/ObservationWriter.hpp"

#include "common/io/files/Files.hpp"
#include "common/modes/race/RaceMode.hpp"
#include "common/sim/view/Visibility.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/Seeds.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <set>
#include <sstream>

namespace mazerace::bots {
namespace {

using Json = nlohmann::json;
using Names = std::vector<std::string>;

/// A racer on the first tick of the race, who knows no tiles yet.
struct Scene {
    Scene() {
        World world = race::mode().create({.seed = test::seed()});
        race::mode().join(world, 0);
        Visibility vision;
        vision.update(world);
        view = mazerace::viewOf(vision, world, 0);
        view.tick = view.stage.startsAt;
        view.things.clear();
        maze = std::make_shared<KnownMaze>(view.mazeSize);
        observer.beginMatch("race");
    }

    Json observe() { return Json::parse(observer.observe(view, maze)); }
    Names events() { return observe()["events"].get<Names>(); }

    View view;
    std::shared_ptr<KnownMaze> maze;
    ObservationWriter observer;
};

/// Each field's path and type. Things go by their kind, since each kind has fields of its own.
void collectFields(const Json& value, const std::string& path, std::set<std::string>& fields) {
    fields.insert(path + ": " + (value.is_number_integer() ? "whole number" : value.type_name()));
    if (value.is_array()) {
        for (const Json& item : value) {
            collectFields(item, path + "[" + (item.is_object() ? item.value("kind", "") : "") + "]", fields);
        }
    } else if (value.is_object()) {
        for (const auto& item : value.items()) {
            collectFields(item.value(), path + "." + item.key(), fields);
        }
    }
}

TEST_CASE("the sample of version 1 has no field that is gone, and no answer that is refused") {
    Scene scene;
    std::set<std::string> today;
    scene.maze->reveal({{1, 1}, openShape});
    for (const auto kind : {kind::rival, kind::coin, kind::teleporter, kind::exit, kind::spikes}) {
        scene.view.things.push_back({1, kind, scene.view.position});
    }
    collectFields(scene.observe(), "", today);
    scene.observer.noteApplied({{{}, Rejection::Stunned}});
    scene.view.walker.stunnedAt = scene.view.tick;
    collectFields(scene.observe(), "", today);
    scene.observer.noteApplied({});
    collectFields(Json::parse(scene.observer.endMatch(std::vector<Standing>(1)).value()), "", today);

    std::istringstream sample(io::readFile(MAZERACE_SAMPLES "/bot-conversation-1.jsonl", 1'000'000).value());
    std::set<std::string> promised;
    for (std::string observation, answer; std::getline(sample, observation) && std::getline(sample, answer);) {
        collectFields(Json::parse(observation), "", promised);
        CAPTURE(answer);
        CHECK(readAnswer(answer).has_value());
    }
    REQUIRE(promised.size() > 100);
    for (const std::string& field : promised) {
        CAPTURE(field);
        CHECK(today.contains(field));
    }
}

TEST_CASE("a position is in tiles, and its whole part is always the tile") {
    Scene scene;
    for (const int units : {0, 1, tileUnits / 2, tileUnits - 1, tileUnits, 1023 * tileUnits + tileUnits - 1}) {
        scene.view.position = {units, 0};
        const auto x = scene.observe()["you"]["x"].get<double>();
        CHECK(static_cast<int>(x) == units / tileUnits);
        CHECK(std::lround(x * tileUnits) == units);
    }
}

TEST_CASE("a tile is floor if a body fits at its centre, whatever its corners hold") {
    Scene scene;
    TileShape rounded{};
    rounded[0] = 0x0003;
    TileShape pillar{};
    pillar[8] = 0x0800;
    for (int x = 0; const TileShape& shape : {openShape, rounded, pillar, solidShape}) {
        scene.maze->reveal({{x++, 2}, shape});
    }
    const Json tiles = scene.observe()["tiles"];
    REQUIRE(tiles.size() == 4);
    for (std::size_t x = 0; x < tiles.size(); ++x) {
        CHECK(tiles[x]["x"] == x);
        CHECK(tiles[x]["floor"] == (x < 2));
    }
    CHECK(tiles[2]["rows"].get<TileShape>() == pillar);
}

TEST_CASE("each tile is told once, even one that was seen just before leaving its maze") {
    Scene scene;
    const auto first = scene.maze;
    first->reveal({{1, 1}, openShape});
    CHECK(scene.observe()["tiles"].size() == 1);
    CHECK(scene.observe()["tiles"].empty());

    first->reveal({{2, 1}, openShape});
    scene.view.maze = 1;
    scene.maze = std::make_shared<KnownMaze>(scene.view.mazeSize);
    CHECK(scene.observe()["tiles"].empty());

    scene.view.maze = 0;
    scene.maze = first;
    const Json back = scene.observe();
    CHECK(back["events"].get<Names>() == Names{"maze_entered"});
    REQUIRE(back["tiles"].size() == 1);
    CHECK(back["tiles"][0]["x"] == 2);
}

TEST_CASE("a tile that was told early is marked once, when it is lit, and so is what lies on it") {
    Scene scene;
    for (int x = 1; x <= 12; ++x) {
        scene.maze->reveal({{x, 1}, openShape});
    }
    scene.view.position = centreOf(Tile{1, 1});
    scene.view.things = {{70, kind::teleporter, centreOf(Tile{8, 1})}};
    const Json early = scene.observe();
    CHECK(early["tiles"].size() == 12);
    CHECK(early["lit_tiles"].size() == 6);
    CHECK(early["things"][0]["lit"] == false);

    scene.view.position = centreOf(Tile{3, 1});
    scene.observer.skip(scene.view, scene.maze);
    scene.view.position = centreOf(Tile{1, 1});
    const Json later = scene.observe();
    CHECK(later["tiles"].empty());
    CHECK(later["lit_tiles"] == Json::parse(R"([{"x":7,"y":1},{"x":8,"y":1}])"));
    CHECK(later["things"][0]["lit"] == true);
    CHECK(scene.observe()["lit_tiles"].empty());
}

TEST_CASE("every floor that began also ends, however many views were skipped") {
    Scene scene;
    CHECK(scene.events() == Names{"match_began", "floor_began", "maze_entered"});
    CHECK(scene.events().empty());
    ++scene.view.stage.floor;
    CHECK(scene.events() == Names{"floor_ended", "floor_began", "maze_entered"});
    CHECK(Json::parse(scene.observer.endMatch({}).value())["events"].get<Names>() ==
          Names{"floor_ended", "match_ended"});
    CHECK_FALSE(scene.observer.endMatch({}));
}

TEST_CASE("spikes say when they change, and a thing of an unknown kind is left out") {
    Scene scene;
    scene.view.things = {{70, kind::spikes, {}, 7}, {71, static_cast<ThingKind>(200), {}}};
    for (int changes = 0; changes < 3; ++changes) {
        const Json things = scene.observe()["things"];
        REQUIRE(things.size() == 1);
        scene.view.tick += things[0]["changes_in_ticks"].get<int>() - 1;
        CHECK(scene.observe()["things"][0]["raised"] == things[0]["raised"]);
        ++scene.view.tick;
        CHECK(scene.observe()["things"][0]["raised"] != things[0]["raised"]);
    }
}

TEST_CASE("an answer is read as people write it") {
    CHECK(readAnswer("{}")->input == Input{});
    CHECK(readAnswer("\xef\xbb\xbf { \"y\": -1, \"x\": 0.5, \"wave\": [true] } \r")->input == Input{64, -127});
    for (const char* line : {R"({"x":1.01,"y":1})", R"({"x":1,"y":-1e300})", R"({"y":18446744073709551615})"}) {
        CHECK(readAnswer(line)->rejection == Rejection::OutOfRange);
        CHECK(readAnswer(line)->input == Input{});
    }
    for (const char* line : {"", "up", "[1,0]", "{'x':1}", R"({"x":NaN})", R"({"x":"1"})", R"({"y":null})", "{}{}"}) {
        CAPTURE(line);
        CHECK_FALSE(readAnswer(line));
    }
    CHECK_FALSE(readAnswer(std::string("{}\0more", 7)));
    CHECK_FALSE(readAnswer(std::string(maxAnswerBytes / 2, '[') + std::string(maxAnswerBytes / 2, ']')));
}

TEST_CASE("an input is rejected on just those ticks when it cannot move the racer") {
    World world = race::mode().create({.seed = test::seed(), .timeLimitSeconds = 4});
    race::mode().join(world, 0);
    Visibility vision;
    std::set<Rejection> reasons;
    while (world.tick < world.stage.endsAt + 5) {
        if (world.tick == world.stage.startsAt + 10) {
            world.walkers.at(0).stunnedAt = world.tick;
        } else if (world.tick == world.stage.startsAt + 100) {
            world.walkers.at(0).departedAt = world.tick;
        }
        vision.update(world);
        const View view = mazerace::viewOf(vision, world, 0);
        Inputs inputs;
        inputs[0] = Input::keys(world.tick % 2 == 0 ? 1 : -1, 0);
        const AppliedAnswer applied = applyAnswer(race::mode(), {inputs[0], {}}, view.tick, view);
        race::mode().step(world, inputs);
        CAPTURE(world.tick);
        REQUIRE(applied.tick == world.tick);
        REQUIRE(applied.answer.rejection.has_value() == (world.transforms.at(0).position == view.position));
        if (applied.answer.rejection) {
            reasons.insert(*applied.answer.rejection);
        }
    }
    CHECK(reasons == std::set{Rejection::Countdown, Rejection::Stunned, Rejection::Travelling, Rejection::FloorOver});
}

TEST_CASE("a late answer counts until it is too late") {
    const Scene scene;
    const BotAnswer right{Input::keys(1, 0), {}};
    const AppliedAnswer late = applyAnswer(race::mode(), right, scene.view.tick - answerLifeTicks + 1, scene.view);
    CHECK(late.answer.input == right.input);
    CHECK(late.lateTicks == answerLifeTicks - 1);
    const AppliedAnswer stale = applyAnswer(race::mode(), right, scene.view.tick - answerLifeTicks, scene.view);
    CHECK(stale.answer.input == Input{});
    CHECK(stale.answer.rejection == Rejection::TooLate);
}

} // namespace
} // namespace mazerace::bots
