#include "common/modes/expedition/Inventory.hpp"
#include "tests/support/Catch.hpp"
#include "tests/unit/client/audio/Players.hpp"

#include <algorithm>
#include <set>

namespace mazerace::client {
namespace {

TEST_CASE("each enemy wakes, hurts and dies in its own voice") {
    for (const Species& species : bestiary) {
        const std::string name(typeOf(species.kind).name);
        CHECK(Player().only({enemyEvent(event::enemyWoke, species.kind)}).file == name + "-wake");
        CHECK(Player().only({enemyEvent(event::enemyHurt, species.kind)}).file == name + "-hurt");
        CHECK(Player().only({enemyEvent(event::enemyDied, species.kind)}).file == name + "-death");
    }
}

TEST_CASE("no two attacks warn or strike alike") {
    std::set<std::pair<std::string_view, float>> heard;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        for (const EventKind kind : {event::enemyWarned, event::enemyStruck}) {
            const Sound sound = Player().only({attackEvent(kind, static_cast<Attack>(index))});
            CHECK((sound.priority == Sound::Priority::Warning) == (kind == event::enemyWarned));
            CHECK(heard.emplace(sound.file, sound.pitch).second);
        }
    }
}

TEST_CASE("the own player's events and the guardian's are heard in full wherever they are") {
    auto [shown, file] = GENERATE(table<SceneEvent, std::string_view>({
        {ownEvent(event::fired), "pistol"},
        {ownEvent(event::hurt), "hurt"},
        {ownEvent(event::healed), "heal"},
        {ownEvent(event::respawned), "restart"},
        {ownEvent(event::itemTaken, kind::heart), "heart"},
        {ownEvent(event::itemTaken, kind::lance), "weapon"},
        {ownEvent(event::ammoMade), "ammo"},
        {ownEvent(event::weaponUpgraded), "upgrade"},
        {ownEvent(event::weaponSwitched), "switch"},
        {ownEvent(event::itemDropped), "drop"},
        {SceneEvent{{event::guardianWoke}}, "guardian-woke"},
        {SceneEvent{{event::guardianFell}}, "guardian-fell"},
    }));
    shown.where = {900, 900};
    Player player;
    player.scene().things = {pelletFrom({900, 900}, {})};
    const Sound sound = player.only({shown});
    CHECK(sound.file == file);
    CHECK(sound.gain == 1);
    CHECK(sound.pan == 0);
}

TEST_CASE("an item for which there is no room sounds once") {
    Player player;
    player.view().things = {thingAt(71, kind::crystal, {200, 200}).thing};
    CHECK(player.next().empty());
    player.fighter().kit.slots.fill({kind::lance, 1});
    CHECK(filesOf(player.wait(2)) == Heard{"no-room"});
}

TEST_CASE("a rival's shot comes from its side and more faintly from afar") {
    const auto shotAt = [](float x, Weapon weapon) {
        Player player;
        player.scene().things = {pelletFrom({x, 200}, {.seat = 1, .weapon = weapon})};
        player.next({rivalEvent(event::fired, 0, {x, 200})});
        return player.last.plays;
    };
    const Sound left = shotAt(170, Weapon::Scattergun).at(0);
    const Sound right = shotAt(300, Weapon::Lance).at(0);
    CHECK(left.file == "scattergun");
    CHECK(right.file == "lance");
    CHECK(left.pan < -0.5F);
    CHECK(right.pan > 0.5F);
    CHECK(right.gain < left.gain);
    CHECK(left.gain < 1);
    CHECK(shotAt(400, Weapon::Pistol).empty());
}

TEST_CASE("a pellet sounds on an enemy or a wall but not in the air") {
    const auto maze = std::make_shared<KnownMaze>(Tile{20, 20});
    forEachTile(maze->size(), [&](Tile tile) { maze->reveal({tile, tile.x == 15 ? solidShape : openShape}); });
    const auto landing = [&](int length, bool hit, float ticksOld = 0) {
        Player player;
        player.scene().maze = maze;
        player.scene().things.assign(5, pelletFrom({200, 200}, {.lengthPixels = length, .hit = hit}));
        for (SceneThing& pellet : player.scene().things) {
            pellet.ticksSince = ticksOld;
        }
        player.scene().things.push_back(pelletFrom({200, 200}, {}));
        return player.next({ownEvent(event::fired)});
    };
    CHECK(landing(20, true) == Heard{"pistol", "pellet-enemy"});
    CHECK(landing(39, false) == Heard{"pistol", "pellet-wall"});
    CHECK(landing(20, false) == Heard{"pistol"});
    CHECK(landing(20, true, 9) == Heard{"pistol"}); // Those of the shot before.
}

TEST_CASE("a crowd is thinned and cannot keep out a warning or the own gun") {
    std::vector<SceneEvent> crowd;
    for (const Species& species : bestiary) {
        for (const float x : {120.0F, 200.0F, 280.0F}) {
            crowd.push_back(rivalEvent(event::fired, 0, {x, 200}));
            for (const EventKind kind :
                 {event::boltEnded, event::enemyWoke, event::enemyWarned, event::enemyStruck, event::enemyHurt}) {
                crowd.push_back(enemyEvent(kind, species.kind, 0, {x, 200}));
            }
        }
    }
    Player player;
    player.scene().things = {pelletFrom({200, 200}, {.seat = 1}), pelletFrom({200, 200}, {.weapon = Weapon::Lance})};
    std::size_t sounds = 0;
    for (int index = 0; index < 60; ++index) {
        sounds += player.next(crowd).size();
    }
    CHECK(sounds < 60);

    crowd.push_back(attackEvent(event::enemyWarned, Attack::Bolt, {200, 305}));
    crowd.push_back(ownEvent(event::fired));
    player.next(crowd);
    const std::vector<Sound>& plays = player.last.plays;
    for (const std::string_view effect : {"turret-warning", "lance"}) {
        const auto play = std::ranges::find(plays, effect, &Sound::file);
        REQUIRE(play != plays.end());
        CHECK(play->gain >= 0.7F);
    }
}

TEST_CASE("a blow is softer while a warning sounds") {
    const SceneEvent death = enemyEvent(event::enemyDied, kind::crawler, 0, {220, 200});
    Player warned;
    warned.next({attackEvent(event::enemyWarned, Attack::Bite, {180, 200})});
    CHECK(warned.only({death}).gain < 0.7F * Player().only({death}).gain);
}

TEST_CASE("an attack is heard once as it is prepared and once as it falls") {
    Player player;
    const auto hear = [&](Pose pose, std::optional<EventKind> kind = {}) {
        player.scene().things = {thingAt(70, kind::spider, {150, 200}, EnemyLook{pose, Attack::Lunge}.detail())};
        const int amount = static_cast<int>(Attack::Lunge);
        return kind ? player.next({enemyEvent(*kind, kind::spider, amount, {150, 200})}) : player.next();
    };
    SECTION("in sight all along") {
        CHECK(hear(Pose::Resting).empty());
        CHECK(hear(Pose::Hunting, event::enemyWoke) == Heard{"spider-wake"});
        CHECK(hear(Pose::Warning, event::enemyWarned) == Heard{"spider-warning"});
    }
    SECTION("come upon as it begins") {
        CHECK(hear(Pose::Warning, event::enemyWarned) == Heard{"spider-warning"});
    }
    SECTION("come upon when it has begun") {
        CHECK(hear(Pose::Warning) == Heard{"spider-warning"});
    }
    CHECK(player.wait(1).empty());
    CHECK(hear(Pose::Striking, event::enemyStruck) == Heard{"spider-strike"});
    CHECK(hear(Pose::Recovering).empty());
    CHECK(hear(Pose::Dying, event::enemyDied) == Heard{"spider-death"});
    CHECK(hear(Pose::Dying).empty());
}

TEST_CASE("a fighter's coin, stun and finish are a crystal, a fall and the chest") {
    using namespace event;
    Player player;
    CHECK(player.next({ownEvent(coinTaken), ownEvent(stunned), ownEvent(finished)}) ==
          Heard{"crystal", "fall", "bank"});
    CHECK(player.next({rivalEvent(coinTaken), rivalEvent(stunned), rivalEvent(finished)}) == Heard{"rival-finish"});
}

TEST_CASE("the guardian has its own tune from its waking to its fall") {
    Player player;
    const auto tuneWith = [&](Guardian guardian) {
        player.view().stage.shared.set(guardian);
        player.next();
        return player.last.tune;
    };
    CHECK(tuneWith({.wakesAfter = 2, .healthPerMille = 1000}) == "deep");
    CHECK(tuneWith({.healthPerMille = 1000}) == "beast");
    CHECK(tuneWith({}) == "deep");
}

TEST_CASE("the heart beats faster as health runs out and not while paused or fallen") {
    const auto beats = [](int health, bool paused, bool fallen) {
        Player player;
        player.fighter().health = health;
        player.scene().self.stunned = fallen;
        player.paused = paused;
        return std::ranges::count(player.wait(6), "heartbeat", &Sound::file);
    };
    CHECK(beats(31, false, false) == 0);
    CHECK(beats(30, false, false) == 6);
    CHECK(beats(5, false, false) == 9);
    CHECK(beats(5, true, false) == 0);
    CHECK(beats(5, false, true) == 0);
}

TEST_CASE("a web sounds once even if the prediction wavers at its edge") {
    Player player;
    const std::vector web{thingAt(71, kind::web, {200, 200}, 1000).thing};
    Heard heard;
    for (const bool slowed : {true, true, false, true, false}) {
        player.view().things = slowed ? web : std::vector<Thing>{};
        std::ranges::copy(player.next(), std::back_inserter(heard));
    }
    CHECK(heard == Heard{"web"});
    player.wait(1);
    player.view().things = web;
    CHECK(player.next() == Heard{"web"});
}

std::vector<Sound> lurking(std::initializer_list<int> directions, Noises::Level level) {
    Player player;
    for (const int direction : directions) {
        player.view().own.edit<Noises>().add(direction, level);
    }
    return player.wait(12);
}

TEST_CASE("what lurks is heard from its direction and more often when it is near") {
    using enum Noises::Level;
    CHECK(lurking({0}, Quiet).empty());
    const std::vector<Sound> right = lurking({0}, Near);
    const std::vector<Sound> left = lurking({4}, Far);
    CHECK(right.at(0).pan > 0.8F);
    CHECK(left.at(0).pan < -0.8F);
    CHECK(left.at(0).gain < right.at(0).gain);
    CHECK(left.size() < right.size());
    CHECK(lurking({6}, Near).at(0).pitch > lurking({2}, Near).at(0).pitch);
    CHECK(filesOf(lurking({3}, Huge)) == Heard(4, "rumble"));
}

TEST_CASE("lurkers all around take turns and are no busier than one") {
    const std::vector<Sound> plays = lurking({0, 1, 2, 3, 4, 5, 6, 7}, Noises::Level::Near);
    CHECK(plays.size() == lurking({0}, Noises::Level::Near).size());
    std::set<std::pair<float, float>> directions;
    for (const Sound& play : plays) {
        directions.emplace(play.pan, play.pitch);
    }
    CHECK(directions.size() == 8);
}

TEST_CASE("the own ending's fanfare takes the place of the podium's") {
    const auto fanfare = [](const char* mode, const char* ending) {
        const ClientFrame frame{.matchResults =
                                    ResultsView{.traits = &traitsOf(mode),
                                                .rows = {{.ending = "spent"}, {.self = true, .ending = ending}}}};
        const AudioFrame audio = SoundSelector().update(&frame, frameSeconds);
        CHECK(audio.musicLevel < 1);
        return filesOf(audio.plays);
    };
    CHECK(fanfare("expedition", "banked") == Heard{"ending-banked"});
    CHECK(fanfare("expedition", "spent") == Heard{"ending-spent"});
    CHECK(fanfare("spelunk", "escaped") == Heard{"ending-escaped"});
    CHECK(fanfare("expedition", "") == Heard{"podium"});
    CHECK(fanfare("haunt", "") == Heard{"ending-haunted"});
}

} // namespace
} // namespace mazerace::client
