// One of each message, with every field set. Tests round-trip them, and the fuzzers start from them.
#pragma once

#include "common/protocol/Messages.hpp"
#include "tests/support/Components.hpp"

namespace mazerace::test {

inline protocol::RoomOptions sampleOptions() {
    return {"race", 3, 11, 90, 2, "easy"};
}

inline std::vector<protocol::Request> sampleRequests() {
    using namespace protocol;
    return {Hello{1, 1, {{"race", {1, 2}}}, "Zoë", "secret", "friday", true, true, 3},
            SetReady{true},
            Say{"Καλή τύχη"},
            ListRooms{},
            JoinRoom{"friday"},
            CreateRoom{"ours", true},
            LeaveRoom{},
            sampleOptions(),
            AskRecords{"race"},
            Hello{.modes = {}, .name = "Bot", .bot = true, .spectate = true, .casterToken = "lantern"},
            JoinRoom{"friday", true},
            RoomOptions{.mode = "race", .map = "citadel"},
            RoomOptions{.mode = "race", .liveSpectators = true},
            GoOn{7, 2},
            PlayDaily{},
            Hello{.room = "K7M2P9QX", .privateRoom = true},
            RoomOptions{.mode = "race", .seed = "Jardín"},
            RemovePlayer{"Zoë"},
            PassCrown{"Zoë"},
            LockRoom{true},
            EndMatch{},
            Command{"ban", "Zoë", "spam", 3600, true},
            VoteToRemove{"Zoë"},
            CupSignUp{true}};
}

inline std::vector<protocol::Notice> sampleNotices() {
    using namespace protocol;
    auto mask = std::make_shared<PixelMask>(Tile{3, 2});
    mask->setShape({0, 0}, openShape);
    mask->setShape({1, 0}, {1, 2, 3});
    const std::vector<Thing> things{{64, kind::coin, centreOf(Tile{1, 0})}, {65, kind::exit, centreOf(Tile{0, 0})}};
    const Trail trail{{0, 0, {0, 0}}, {12, 0, {1, 0}, true}, {400, 0, {0, 1}}, {404, 0, {2, 1}}};
    return {
        Welcome{1, "Friday races", true},
        Refusal{Refusal::Reason::Banned, "you are banned"},
        Declined{"no such room"},
        RoomState{"friday",
                  {{"Zoë", true, true, false, true, 3}, {"Bot Ash", false, true, true, false, 0}},
                  1,
                  true,
                  true,
                  8,
                  sampleOptions(),
                  12},
        RoomList{{{"friday", "race", 2, 8, true}}},
        Roster{7, {{"Zoë", 3}, {"Bot Ash", 0}}, {1, 2, 3}},
        Results{7,
                5,
                true,
                {{{"Zoë", 3}, {1, 1, 44, 5, 8, 11, 1234}}},
                1,
                {"race", "demo", 5, "backtracker", 9, 500, {}, 60, {}, true, false},
                {4, 5, 6},
                1},
        ChatLine{"Zoë", "Привет"},
        Reveal{7, {5, {{mask, {0, 0}, things}}, {{1, trail}}}},
        Receipt{7, 1234, "you came late", 1016, -12, {{"fastest floor 1", Feat::Unit::Ticks, 900}}},
        Records{"race",
                {{1, "Zoë", true, true, 1016, 3, 2}},
                {{{"deepest floor", Feat::Unit::Floors, 9}, "Zoë", true, 7}},
                {{1234, 1'800'000'000, 2, 4, 31, -12}}},
        StreamPacket{{{1, 2}, {3}}, true},
        ChatLine{"Ada", "Left!", true},
        RoomState{.room = "friday", .spectators = 3, .spectating = true, .delayed = true, .watched = true},
        RoomList{{{"friday", "race", 2, 8, true, 3}}},
        Roster{7, {{"Zoë", 3, true}}, {1, 2, 3}},
        Welcome{1, "Friday races", false, {"citadel", "Jardín"}},
        Results{.match = 7, .matchOver = true, .options = {.map = MapChoice{"citadel"}, .items = false}},
        Paint{7, 2, PaintedBoard::Palette{0x102030, 0xffeedd}, {{{3, 4}, {0, 1, 1, 0}}, {{1023, 0}, {255}}}},
        Reveal{7, {1, {{mask, {0, 0}, {{66, kind::lamp, {}, Lamp{{}, 0xffb060, 4}.code()}}}}}},
        Records{
            .mode = "spelunk",
            .highScores = {{"high score"},
                           {"fastest", Feat::Unit::Ticks, {{"Zoë", false, true, 900, 1'800'000'000}, {"Ash", true}}}}},
        RoomState{.room = "friday",
                  .unratedBecause = "the seed was chosen",
                  .liveSpectatorsFixed = true,
                  .out = true,
                  .heldBecause = "no time"},
        Scoreboard{900,
                   {2, 5, 1, 4, 180, 3780},
                   {{{"Zoë", 3}, {.coins = 4, .finishedAt = 870, .points = 10}}, {{"Bot Ash"}, {.lives = 0}}}},
        Welcome{.speed = 20},
        GoingOn{7, 2, {0, 63}, 3},
        Results{.match = 7, .matchOver = true, .awards = {{"Most gems", 1, "3 gems"}}},
        Reveal{7, {1, {{mask}}, {}, {{.kind = event::teleported, .seat = 1, .tick = 400}}}},
        RoomState{.room = "daily-1", .options = {.daily = "2026-03-14"}},
        Results{.match = 7, .matchOver = true, .options = {.items = false, .daily = true}},
        DailyTimes{"2026-03-14", {{1, "Zoë", true, true, 5007}}, "the server is sped up"},
        Records{.mode = "race", .earlierBests = {{{"deepest floor", Feat::Unit::Floors, 9}, "Zoë", true, 7, 1}}},
        Welcome{.hosted = true},
        InviteInfo{
            {"203.0.113.7:7460", "[2001:db8::7]:7460"}, "0f1e2d", InviteInfo::Reach::Ipv6Only, "The router refused."},
        RoomEvent{RoomEvent::Kind::EndedMatch, "Zoë"},
        RoomState{.members = {{.name = "Zoë", .evening = {12, 3}}},
                  .reconnecting = {{"Ada"}},
                  .locked = true,
                  .matchesPlayed = 4,
                  .optionsChosen = true},
        RoomList{{{.name = "friday", .locked = true}}},
        Results{.match = 7, .matchOver = true, .endedEarly = true},
        RoomState{.room = "Heat A", .fixed = true},
        RoomList{{{.name = "Heat A", .fixed = true}}},
        ChatLine{.text = "Be kind", .motd = true},
        ServerSettings{"Friday races", {"castle"}, true},
        CommandAnswer{true, {"Muted \"Zoë\" for good."}},
        CupTable{"Friday cup",
                 "race",
                 CupTable::Stage::CheckingIn,
                 2,
                 true,
                 90,
                 8,
                 2,
                 "a note",
                 {{"Zoë", true, true, 3, 1, 2, "Cup final", 40, CupTable::Outcome::NoShow}}}};
}

inline protocol::InputBatch sampleBatch() {
    return {7, 200, 212, {Input::keys(1, 0), Input::keys(1, 0), {-5, 90}, {}}};
}

inline protocol::InputBatch sampleArmedBatch() {
    return {7, 200, 212, {{-5, 90, {true, 255, 30, {verb::drop, 5}}}, {0, 0, {.order = {verb::respawn}}}}};
}

/// With all that the modes with guns add to a view.
inline View sampleArmedView() {
    const Vec place{9000, 7000};
    return {.tick = 500,
            .seat = 1,
            .tuning = {{682, 6, 28672, 49152, 4096, 4095, 1, 2, 150, 120, 3, 4, 720},
                       ComponentValues::of(CombatTuning{100, 45056, 3072, 150}, FlightTuning{420, 26, 60})},
            .stage = {1, 1, 8, 4, 180, 54180, {}, ComponentValues::of(Guardian{2, 640})},
            .mazeSize = {9, 9},
            .position = place,
            .exit = {place, 17},
            .things = {{0, kind::rival, {8192, 4096}, 1 | Fighter{.gun = {Weapon::Blaster}}.rivalBits()},
                       {65, kind::door, {4096, 4096}, Door{2, true, 24}.asThing(0).detail},
                       {66, kind::keycard, {4096, 8192}, Prize{.rank = 1, .guarded = true}.asThing(0).detail},
                       {67, kind::pharaoh, {64, 128}, EnemyLook{Pose::Warning, Attack::Star, 9, 3, 55, 2, 3}.detail()},
                       {68, kind::bolt, {128, 64}, Bolt{kind::drone, 33, 546}.asThing(0).detail}},
            .scores = {{0}, {1, {.coins = 1, .points = 1050}}},
            .own = ComponentValues::of(Fighter{88,
                                               24,
                                               509,
                                               {verb::use, 2},
                                               {Weapon::Lance, 60, 42, 3, 112, 5, 7, true},
                                               {{{{kind::heart, 2}}}, {1, 2, 3}, 4, 5}},
                                       Ship{{-10000, 321}, {40, true, 3, 21, 2, true}, 1}, Noises{0x4031})};
}

inline View sampleHauntView() {
    const Vec place{100, 6144};
    return {
        .tick = 900,
        .tuning = {{375, 4, 28672, 24576, 1536, 1792, 1, 1, 150, 150, 1, 1, 360, true}},
        .stage = {.floor = 2, .endsAt = 14580, .shared = ComponentValues::of(HauntState{201, 1200}, FrightLength{384})},
        .mazeSize = {23, 23},
        .position = place,
        .exit = {place, 32},
        .things = {{65,
                    kind::ghost,
                    {4096, 6144},
                    GhostLook{GhostRole::Flanker, GhostState::Eaten, Side::Left, 1, 16}.detail()},
                   {70, kind::dot, {6144, 6144}},
                   {71, kind::orb, {6144, 14336}}},
        .scores = {{0, {.coins = 40, .points = 4210, .lives = 2}}, {1, {.lives = 0}}},
        .own = ComponentValues::of(Rover{Side::Left, true, Side::Up, true})};
}

} // namespace mazerace::test
