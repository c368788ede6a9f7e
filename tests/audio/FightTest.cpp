#include "client/audio/Voicing.hpp"
#include "tests/audio/Arena.hpp"
#include "tests/support/Catch.hpp"

#include <algorithm>
#include <set>

namespace mazerace::client {
namespace {

std::string_view nameHeardFor(const Incident& incident) {
    return fileOf(voiceOf(incident, nullptr).value().effect).name;
}

TEST_CASE("each enemy wakes, hurts and dies in its own voice") {
    for (const Species& species : bestiary) {
        const std::string name(typeOf(species.kind).name);
        CHECK(nameHeardFor({.kind = Happened::EnemyWoke, .subject = species.kind}) == name + "-wake");
        CHECK(nameHeardFor({.kind = Happened::EnemyHurt, .subject = species.kind}) == name + "-hurt");
        CHECK(nameHeardFor({.kind = Happened::EnemyDied, .subject = species.kind}) == name + "-death");
    }
}

TEST_CASE("no two attacks warn or strike alike") {
    std::set<std::pair<Effect, float>> heard;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        for (const Happened kind : {Happened::EnemyWarned, Happened::EnemyStruck}) {
            const Play play = voiceOf({.kind = kind, .attack = static_cast<Attack>(index)}, nullptr).value();
            CHECK((fileOf(play.effect).rank == Rank::Warning) == (kind == Happened::EnemyWarned));
            CHECK(heard.emplace(play.effect, play.pitch).second);
        }
    }
}

TEST_CASE("the own player's incidents and the guardian's are heard in full wherever they are") {
    const auto [kind, effect] = GENERATE(table<Happened, Effect>({
        {Happened::Fired, Effect::Pistol},
        {Happened::Hurt, Effect::Hurt},
        {Happened::Healed, Effect::Heal},
        {Happened::Restarted, Effect::Restart},
        {Happened::TookHeart, Effect::Heart},
        {Happened::TookWeapon, Effect::WeaponFound},
        {Happened::MadeAmmo, Effect::Ammo},
        {Happened::Upgraded, Effect::Upgrade},
        {Happened::Switched, Effect::Switch},
        {Happened::Dropped, Effect::Drop},
        {Happened::NoRoom, Effect::NoRoom},
        {Happened::DoorPassed, Effect::DoorOpen},
        {Happened::DoorRefused, Effect::DoorLocked},
        {Happened::GuardianWoke, Effect::GuardianWoke},
        {Happened::GuardianFell, Effect::GuardianFell},
    }));
    const bool own = kind != Happened::GuardianWoke && kind != Happened::GuardianFell;
    const std::vector<Play> plays = Arena().tell({{.kind = kind, .where = {900, 900}, .self = own}});
    REQUIRE(effectsIn(plays) == Sounded{effect});
    CHECK(plays[0].gain == 1);
    CHECK(plays[0].pan == 0);
}

TEST_CASE("a rival's shot comes from its side and more faintly from afar") {
    const auto shotAt = [](float x, Weapon weapon) {
        return Arena().tell({{.kind = Happened::Fired, .where = {x, 200}, .weapon = weapon}});
    };
    const Play left = shotAt(170, Weapon::Scattergun).at(0);
    const Play right = shotAt(300, Weapon::Lance).at(0);
    CHECK(left.effect == Effect::Scattergun);
    CHECK(right.effect == Effect::Lance);
    CHECK(left.pan < -0.5F);
    CHECK(right.pan > 0.5F);
    CHECK(right.gain < left.gain);
    CHECK(left.gain < 1);
    CHECK(shotAt(400, Weapon::Pistol).empty());
}

TEST_CASE("a pellet sounds on an enemy or a wall but not in the air") {
    const auto maze = std::make_shared<KnownMaze>(Tile{20, 20});
    forEachTile(maze->size(), [&](Tile tile) { maze->reveal({tile, tile.x == 15 ? solidShape : openShape}); });
    const auto landing = [&](float x, int amount) {
        Arena arena;
        arena.scene().maze = maze;
        const Incident pellet{.kind = Happened::Landed, .where = {x, 200}, .self = true, .amount = amount};
        return effectsIn(arena.tell(std::vector(5, pellet)));
    };
    CHECK(landing(220, 1) == Sounded{Effect::PelletEnemy});
    CHECK(landing(239, 0) == Sounded{Effect::PelletWall});
    CHECK(landing(220, 0).empty());
}

TEST_CASE("a crowd is thinned and cannot keep out a warning or the own gun") {
    std::vector<Incident> crowd;
    for (const Species& species : bestiary) {
        for (const float x : {120.0F, 200.0F, 280.0F}) {
            for (const Happened kind : {Happened::Fired, Happened::BoltEnded, Happened::EnemyWoke,
                                        Happened::EnemyWarned, Happened::EnemyStruck, Happened::EnemyHurt}) {
                crowd.push_back({.kind = kind, .where = {x, 200}, .subject = species.kind});
            }
        }
    }
    Arena arena;
    std::size_t sounds = 0;
    for (int index = 0; index < 60; ++index) {
        sounds += arena.tell(crowd).size();
    }
    CHECK(sounds < 60);

    crowd.push_back({.kind = Happened::EnemyWarned, .where = {200, 305}, .attack = Attack::Bolt});
    crowd.push_back({.kind = Happened::Fired, .self = true, .weapon = Weapon::Lance});
    const std::vector<Play> plays = arena.tell(crowd);
    for (const Effect effect : {Effect::TurretWarning, Effect::Lance}) {
        const auto play = std::ranges::find(plays, effect, &Play::effect);
        REQUIRE(play != plays.end());
        CHECK(play->gain >= 0.7F);
    }
}

TEST_CASE("a blow is softer while a warning sounds") {
    const Incident death{.kind = Happened::EnemyDied, .where = {220, 200}};
    Arena warned;
    warned.tell({{.kind = Happened::EnemyWarned, .where = {180, 200}}});
    CHECK(warned.tell({death}).at(0).gain < 0.7F * Arena().tell({death}).at(0).gain);
}

TEST_CASE("an attack is heard once as it is prepared and once as it falls") {
    Arena arena;
    arena.scene().fray.enemies = {{.id = 1, .kind = kind::spider, .feet = {150, 200}, .attack = Attack::Lunge}};
    Sounded heard;
    for (const Pose pose : {Pose::Resting, Pose::Hunting, Pose::Warning, Pose::Warning, Pose::Striking,
                            Pose::Recovering, Pose::Dying, Pose::Dying}) {
        arena.scene().fray.enemies[0].pose = pose;
        std::ranges::copy(arena.next(), std::back_inserter(heard));
    }
    CHECK(heard == Sounded{Effect::SpiderWake, Effect::SpiderWarning, Effect::SpiderStrike, Effect::SpiderDeath});
}

TEST_CASE("a fighter's cues are a crystal, a fall and the chest") {
    using enum Cue::Kind;
    Arena arena;
    arena.frame.cues = {{Coin, true}, {Stun, true}, {Finish, true}};
    CHECK(arena.next() == Sounded{Effect::Crystal, Effect::Fall, Effect::Bank});
    arena.frame.cues = {{Coin}, {Stun}, {Finish}};
    CHECK(arena.next() == Sounded{Effect::RivalFinish});
}

TEST_CASE("the guardian has its own tune from its waking to its fall") {
    Arena arena;
    const auto tuneWith = [&](Guardian guardian) {
        arena.scene().guardian = guardian;
        arena.next();
        return tuneNames.at(arena.last.tune);
    };
    CHECK(tuneWith({.wakesAfter = 2, .healthPerMille = 1000}) == "deep");
    CHECK(tuneWith({.healthPerMille = 1000}) == "beast");
    CHECK(effectsIn(arena.last.plays) == Sounded{Effect::GuardianWoke});
    CHECK(tuneWith({}) == "deep");
    CHECK(effectsIn(arena.last.plays) == Sounded{Effect::GuardianFell});
}

TEST_CASE("the heart beats faster as health runs out and not while paused or fallen") {
    const auto beats = [](int health, bool paused, bool fallen) {
        Arena arena;
        arena.fighter().state.health = health;
        arena.scene().self.stunned = fallen;
        arena.paused = paused;
        return std::ranges::count(arena.wait(6), Effect::Heartbeat, &Play::effect);
    };
    CHECK(beats(31, false, false) == 0);
    CHECK(beats(30, false, false) == 6);
    CHECK(beats(5, false, false) == 9);
    CHECK(beats(5, true, false) == 0);
    CHECK(beats(5, false, true) == 0);
}

TEST_CASE("a web sounds once even if the prediction wavers at its edge") {
    Arena arena;
    Sounded heard;
    for (const bool slowed : {true, true, false, true, false}) {
        arena.fighter().slowed = slowed;
        std::ranges::copy(arena.next(), std::back_inserter(heard));
    }
    CHECK(heard == Sounded{Effect::Web});
    arena.wait(1);
    arena.fighter().slowed = true;
    CHECK(arena.next() == Sounded{Effect::Web});
}

std::vector<Play> lurking(std::initializer_list<int> directions, Noises::Level level) {
    Arena arena;
    for (const int direction : directions) {
        arena.fighter().noises.add(direction, level);
    }
    return arena.wait(12);
}

TEST_CASE("what lurks is heard from its direction and more often when it is near") {
    using enum Noises::Level;
    CHECK(lurking({0}, Quiet).empty());
    const std::vector<Play> right = lurking({0}, Near);
    const std::vector<Play> left = lurking({4}, Far);
    CHECK(right.at(0).pan > 0.8F);
    CHECK(left.at(0).pan < -0.8F);
    CHECK(left.at(0).gain < right.at(0).gain);
    CHECK(left.size() < right.size());
    CHECK(lurking({6}, Near).at(0).pitch > lurking({2}, Near).at(0).pitch);
    CHECK(effectsIn(lurking({3}, Huge)) == Sounded(4, Effect::Rumble));
}

TEST_CASE("lurkers all around take turns and are no busier than one") {
    const std::vector<Play> plays = lurking({0, 1, 2, 3, 4, 5, 6, 7}, Noises::Level::Near);
    CHECK(plays.size() == lurking({0}, Noises::Level::Near).size());
    std::set<std::pair<float, float>> directions;
    for (const Play& play : plays) {
        directions.emplace(play.pan, play.pitch);
    }
    CHECK(directions.size() == 8);
}

TEST_CASE("the own ending's fanfare takes the place of the podium's") {
    const auto fanfare = [](const char* ending) {
        const Frame frame{.matchResults = ResultsView{.rows = {{.ending = "spent"}, {.self = true, .ending = ending}}}};
        const Directions directions = Director().update(&frame, fightFrameSeconds);
        CHECK(directions.musicLevel < 1);
        return effectsIn(directions.plays);
    };
    CHECK(fanfare("banked") == Sounded{Effect::EndingBanked});
    CHECK(fanfare("spent") == Sounded{Effect::EndingSpent});
    CHECK(fanfare("escaped") == Sounded{Effect::EndingEscaped});
    CHECK(fanfare("") == Sounded{Effect::Podium});
}

} // namespace
} // namespace mazerace::client
