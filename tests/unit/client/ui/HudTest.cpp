#include "client/ui/hud/HudNotices.hpp"
#include "client/ui/hud/HudStandings.hpp"
#include "client/ui/hud/NameTags.hpp"
#include "client/ui/screens/replays/GhostLook.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace::client {
namespace {

bool liesOn(Box one, Box other) {
    return std::min(one.overlap(other).x, one.overlap(other).y) > 1;
}

TEST_CASE("a panel fades for what shows under it and for nothing else, and comes back slowly") {
    const Box clock{400, 16, 168, 76};
    const Box map{776, 536, 168, 168};
    HudOcclusion occlusion;
    const auto clockAfter = [&](float seconds, Float2 thing, float shown) {
        occlusion.advance(seconds);
        occlusion.keepInSight(thing, 30, shown);
        CHECK(occlusion.cover(map) == 1);
        return occlusion.cover(clock);
    };
    CHECK(clockAfter(1, {480, 130}, 1) == 1);
    CHECK(clockAfter(1, clock.centre(), 0) == 1);
    CHECK(clockAfter(0.02F, clock.centre(), 1) > 0.8F);
    CHECK(clockAfter(0.1F, clock.centre(), 1) < HudOcclusion::faintest + 0.01F);
    CHECK(clockAfter(0.1F, {480, 130}, 1) < 0.7F);
    CHECK(clockAfter(1, {480, 130}, 1) == 1);
}

TEST_CASE("a title keeps its place in the dark, and otherwise moves off the corridors and the panels") {
    const Box wanted{330, 460, 300, 90};
    const Box room{16, 40, 928, 640};
    HudOcclusion occlusion;
    CHECK(occlusion.clearestPlace(wanted, room, [](Float2) { return 0.0F; }).centre() == wanted.centre());

    const Box across{190, 330, 580, 64};
    const Box down{448, 70, 64, 580};
    const Box map{776, 536, 168, 168};
    const Box keys{16, 400, 240, 300};
    occlusion.cover(map);
    occlusion.cover(keys);
    const Box place = occlusion.clearestPlace(
        wanted, room, [&](Float2 point) { return across.contains(point) || down.contains(point) ? 1.0F : 0.0F; });
    for (const Box other : {across, down, map, keys}) {
        CHECK(std::min(place.overlap(other).x, place.overlap(other).y) < 20);
    }
}

TEST_CASE("in a pack, a name lies on no racer and on no other name") {
    CAPTURE(test::seed());
    Random random(test::seed(), "pack");
    std::array<SceneRacer, 7> racers;
    const std::vector<float> widths(racers.size(), 90);
    NameTags names(3);
    for (int frame = 0; frame < 200; ++frame) {
        std::vector<NameTags::Bearer> bearers;
        std::vector<Box> taken;
        for (SceneRacer& racer : racers) {
            racer.seat = static_cast<Seat>(bearers.size());
            const Pixel feet{random.between(400, 520), random.between(300, 420)};
            bearers.push_back({&racer, taken.emplace_back(racerBody(real(feet), 19, 4))});
        }
        names.advance(0.3F);
        for (const std::optional<Box>& tag : names.arrange(bearers, widths, {960, 720})) {
            if (tag) {
                REQUIRE(std::ranges::none_of(taken, [&](Box other) { return liesOn(*tag, other); }));
                taken.push_back(*tag);
            }
        }
        REQUIRE(taken.size() > racers.size());
    }
}

TEST_CASE("one who follows another north is named at the side, and stays so for a moment") {
    const SceneRacer first{.seat = 0};
    const SceneRacer second{.seat = 1};
    std::array<NameTags::Bearer, 2> bearers{
        {{&first, racerBody({480, 300}, 19, 4)}, {&second, racerBody({480, 350}, 19, 4)}}};
    NameTags names(1);
    const auto secondsTag = [&](float seconds) {
        names.advance(seconds);
        return names.arrange(bearers, std::array{90.0F, 90.0F}, {960, 720})[1].value();
    };
    CHECK(secondsTag(0).left > bearers[1].body.right());
    bearers[0].body.left -= 300;
    CHECK(secondsTag(0.1F).left > bearers[1].body.right());
    CHECK(secondsTag(1).bottom() < bearers[1].body.top);
}

TEST_CASE("of racers on one spot, only the one in front is named") {
    const std::vector<SceneRacer> racers{
        {.feet = {50, 50}}, {.feet = {50, 50}}, {.feet = {90, 50}}, {.feet = {90, 51}}, {.feet = {100, 50}}};
    std::vector<NameTags::Bearer> bearers;
    std::ranges::transform(racers, std::back_inserter(bearers), [](const SceneRacer& racer) {
        return NameTags::Bearer{&racer, racerBody(real(racer.feet), 19, 1)};
    });
    NameTags::fadeHidden(bearers);
    std::vector<float> opacities(racers.size());
    for (const NameTags::Bearer& bearer : bearers) {
        opacities.at(static_cast<std::size_t>(bearer.racer - racers.data())) = bearer.opacity;
    }
    CHECK(opacities == std::vector<float>{1, 0, 0, 1, 1});
}

TEST_CASE("news that comes in a rush never overlaps") {
    HudNotices notices;
    for (int frame = 0; frame < 60; ++frame) {
        const std::size_t count = frame < 20 && frame % 7 == 0 ? 1 + (frame == 7 ? 1 : 0) : 0;
        notices.advance(traitsOf({}), std::vector(count, SceneEvent{.event = {event::finished}}), 0.016F);
        for (float above = -25; const HudNotices::FeedLine& line : notices.feed()) {
            CHECK(line.drop - std::exchange(above, line.drop) > 24.9F);
        }
    }
    CHECK(notices.feed().size() == 4);
}

TEST_CASE("the standings have everyone up to nine, and in a larger crowd the player") {
    std::vector<SceneStanding> all(9);
    CHECK(shownStandings(all).size() == 9);
    all.push_back({.self = true});
    CHECK(shownStandings(all).size() == 8);
    CHECK(shownStandings(all).back().self);
    CHECK(placeText(1, 1, 4) == "–");
    CHECK(placeText(1, 4, 4) == "1");
}

TEST_CASE("a ghost keeps its name and livery, unless they are the player's") {
    Settings player;
    player.name = "Mira";
    player.livery = 0;
    const std::vector<protocol::Racer> roster{{"mira", 0}, {"Ash", 1}, {"Birch", 2}};
    CHECK(ghostLook(roster[0], roster, player).name == "Past mira");
    CHECK(ghostLook(roster[0], roster, player).livery == 3);
    CHECK(ghostLook(roster[1], roster, player).name == "Ash");
    CHECK(ghostLook(roster[1], roster, player).livery == 1);
}

} // namespace
} // namespace mazerace::client
