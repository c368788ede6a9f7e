#include "client/features/combat/AimControls.hpp"
#include "client/ui/FramePacer.hpp"
#include "client/ui/input/Gamepads.hpp"
#include "client/ui/input/IdlePause.hpp"
#include "client/ui/input/Keyboard.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Components.hpp"

namespace mazerace::client {
namespace {

using Kind = Command::Kind;
using Kinds = std::vector<Kind>;

Kinds read(Gamepads& pads, const std::map<int, PadReading>& readings, float elapsed = 0.016F) {
    Kinds kinds;
    for (const Command& command : pads.update(readings, elapsed)) {
        kinds.push_back(command.kind);
    }
    return kinds;
}

Command padPress(const char* button) {
    return {.device = Device::Gamepad, .button = button};
}

std::vector<Hands> ticksOf(InputLatch& latch, Tick count) {
    std::vector<Hands> ticks(static_cast<std::size_t>(count));
    std::ranges::generate(ticks, [&] { return latch.next(); });
    return ticks;
}

struct Gunnery {
    std::unique_ptr<PlayerController> controller;
    AimControls::Stance& stance =
        dynamic_cast<AimControls&>(*controller).stance.emplace(AimControls::Stance{{400, 300}});
    Settings settings;

    explicit Gunnery(std::string_view mode = "expedition") : controller(uiOf(traitsOf(mode)).makeController()) {
        frame({});
    }

    HandsWanted frame(WindowInput input, const std::vector<Command>& commands = {}, Input steering = {},
                      float elapsed = 0.016F) {
        input.commands = commands;
        input.steering = steering;
        input.elapsed = elapsed;
        return controller->read(input, {&settings}, true).value();
    }

    OwnAim shown() const {
        ClientFrame frame{.scene = Scene{}};
        controller->prepare(frame);
        return frame.scene->view.own.read<OwnAim>();
    }
};

TEST_CASE("a click that is over before the next tick still fires, where it was aimed") {
    InputLatch latch;
    latch.take({.trigger = true, .aim = 64});
    latch.take({.aim = 100});
    CHECK(ticksOf(latch, InputLatch::holdTicks) == std::vector<Hands>(InputLatch::holdTicks, {true, 64}));
    CHECK(latch.next() == Hands{});

    latch.take({.trigger = true, .aim = 255});
    CHECK(ticksOf(latch, 100).back() == Hands{true, 255});
    latch.take({.aim = 255});
    CHECK(latch.next() == Hands{});
}

TEST_CASE("orders wait their turn, and an idle tick parts each from the next") {
    const Order heal{verb::heal};
    const Order drop{verb::drop, 3};
    InputLatch latch;
    latch.take({.orders = {heal, heal}});
    latch.take({.orders = {drop}});
    for (const Order order : {heal, heal, drop}) {
        CHECK(ticksOf(latch, InputLatch::holdTicks) == std::vector<Hands>(InputLatch::holdTicks, {.order = order}));
        CHECK(latch.next() == Hands{});
    }
    CHECK(latch.next() == Hands{});

    latch.take({.trigger = true, .orders = {heal}});
    latch.letGo();
    CHECK(latch.next() == Hands{});
}

TEST_CASE("the aim follows the device that aimed last") {
    Gunnery player;
    CHECK(player.frame({}, {}, Input::keys(0, 1)).aim == 64);
    CHECK(player.frame({.keyTrigger = true}).aim == 64);

    const Float2 above(400, 100);
    CHECK(player.frame({.pointer = above}, {{Kind::Point, Device::Mouse}}, Input::keys(1, 0)).aim == 192);
    CHECK(player.frame({.keyTrigger = true, .pointer = above}, {}, Input::keys(1, 0)).aim == 192);
    CHECK(player.frame({.pointer = above}, {}, Input::keys(1, 0), 10).aim == 192);
    CHECK(player.frame({.keyTrigger = true, .pointer = above}, {}, Input::keys(1, 0)).aim == 0);

    CHECK(player.frame({.mouseTrigger = true, .pointer = above}).aim == 192);
    CHECK(player.frame({.rightStick = Input::keys(-1, 1)}, {}, Input::keys(1, 0)).aim == 96);
    CHECK_FALSE(player.shown().pointer.has_value());
}

TEST_CASE("the click that closes a menu fires nothing") {
    Gunnery player;
    CHECK_FALSE(player.controller->read({.mouseTrigger = true}, {&player.settings}, false).has_value());
    CHECK_FALSE(player.frame({.mouseTrigger = true}).trigger);
    CHECK_FALSE(player.frame({}).trigger);
    CHECK(player.frame({.mouseTrigger = true}).trigger);
}

TEST_CASE("keys, the wheel and a gamepad give orders") {
    using Orders = std::vector<Order>;
    Gunnery player;
    CHECK(player.frame({}, {{.key = "1"}, {.key = "6", .shifted = true}, {.key = "7"}, {.key = "r"}}).orders ==
          Orders{{verb::use, 0}, {verb::drop, 5}, {verb::makeAmmo}});
    CHECK(player.frame({}, {{.key = "r", .repeated = true}}).orders.empty());
    CHECK(player.frame({}, {{Kind::ScrollUp, Device::Mouse}, {Kind::ScrollUp, Device::Mouse}}).orders ==
          Orders{{verb::nextWeapon}});
    player.settings.keys["up"] = {"2"};
    CHECK(player.frame({}, {{.key = "2"}}).orders.empty());

    player.stance.fighter.kit.slots = {{{kind::heart, 1}, {kind::lance, 1}, {kind::crystal, 2}}};
    CHECK(player.frame({}, {padPress("back")}).orders == Orders{{verb::drop, 2}});
    player.stance.fighter.gun.weapon = Weapon::Lance;
    CHECK(player.frame({}, {padPress("back")}).orders == Orders{{verb::drop, 1}});
    CHECK(player.frame({}, {padPress("a"), padPress("ls")}).orders == Orders{{verb::heal}});
    REQUIRE(rebind(player.settings.buttons, "upgrade", 0, "ls"));
    CHECK(player.frame({}, {padPress("lt"), padPress("ls")}).orders == Orders{{verb::upgrade}});
}

TEST_CASE("an order that will do nothing is sent all the same, with an objection for one frame") {
    Gunnery player;
    const HandsWanted wanted = player.frame({}, {{.key = "r"}});
    CHECK(wanted.orders.size() == 1);
    CHECK(wanted.refused);
    CHECK(player.shown().objection == "No crystals");
    CHECK_FALSE(player.frame({}).refused);
    CHECK(player.shown().objection.empty());
}

TEST_CASE("a ship's only order is to respawn") {
    Gunnery player;
    const std::vector<Command> commands{{.key = "1"},
                                        {.key = "r"},
                                        {.key = "backspace"},
                                        {.key = "backspace", .repeated = true},
                                        {Kind::ScrollUp, Device::Mouse},
                                        padPress("x"),
                                        padPress("back")};
    CHECK(std::ranges::count(player.frame({}, commands).orders, verb::respawn, &Order::verb) == 0);
    CHECK(Gunnery("spelunk").frame({}, commands).orders == std::vector<Order>(2, {verb::respawn}));
}

TEST_CASE("a ship that nothing aims fires ahead, and keeps to an enemy there while the trigger is held") {
    Gunnery player("spelunk");
    const WindowInput firing{.keyTrigger = true};
    player.stance.heading = fullTurn / 4;
    player.stance.targets = {{500, 340}};
    CHECK(player.frame(firing).aim == 64);
    CHECK(player.frame(firing, {}, Input::keys(1, 0)).aim == 16);

    player.stance.targets = {{500, 400}};
    CHECK(player.frame(firing, {}, Input::keys(-1, 0)).aim == 32);
    CHECK(player.frame({}, {}, Input::keys(-1, 0)).aim == 128);
    CHECK(player.frame({.mouseTrigger = true, .pointer = {500, 380}}).aim == 27);
}

TEST_CASE("a gamepad's right stick and triggers count once they have been seen at rest") {
    Gamepads pads;
    const Bindings buttons = Settings{}.buttons;
    const PadReading pulled{.rightStick = {0, 1}, .buttons = 0b1000'0000};
    CHECK(read(pads, {{0, pulled}}).empty());
    CHECK_FALSE(pads.asks(buttons, "fire"));
    CHECK(pads.rightStick().neutral());
    read(pads, {{0, {}}});
    CHECK(pads.update({{0, pulled}}, 0).at(0).button == "rt");
    CHECK(read(pads, {{0, pulled}}).empty());
    CHECK(pads.asks(buttons, "fire"));
    CHECK(pads.rightStick() == Input::keys(0, 1));
}

TEST_CASE("held keys steer, and a tap counts for one frame") {
    const Bindings bindings = Settings{}.keys;
    Keyboard keyboard;
    CHECK(keyboard.press("d"));
    CHECK_FALSE(keyboard.press("d"));
    keyboard.press("up");
    keyboard.release("up");
    CHECK(keyboard.takeSteering(bindings) == Input::keys(1, -1));
    CHECK(keyboard.takeSteering(bindings) == Input::keys(1, 0));
    keyboard.press("left");
    CHECK(keyboard.takeSteering(bindings).neutral());
}

TEST_CASE("losing the focus releases every key") {
    Keyboard keyboard;
    keyboard.press("w");
    keyboard.releaseAll();
    CHECK(keyboard.takeSteering(Settings{}.keys).neutral());
}

TEST_CASE("the dead zone is round, and bends no direction") {
    CHECK(tiltOf({0.15F, 0.15F}).neutral());
    CHECK_FALSE(tiltOf({0.2F, 0.2F}).neutral());
    CHECK(tiltOf({0.3F, 0}).x < Input::fullTilt / 4);
    for (int degrees = 0; degrees < 360; ++degrees) {
        const Float2 way = heading(real(degrees) / 360 * fullTurn);
        const Input tilt = tiltOf(way * 0.9F);
        const Float2 result(tilt.x, tilt.y);
        REQUIRE(magnitude(result) >= Input::fullTilt);
        REQUIRE(magnitude(result / magnitude(result) - way) < 0.01F);
    }
}

TEST_CASE("gamepads may come and go") {
    Gamepads pads;
    CHECK(read(pads, {{3, {.buttons = 1}}}).empty());
    CHECK(read(pads, {{3, {}}}).empty());
    CHECK(read(pads, {{3, {.buttons = 1}}}) == Kinds{Kind::Confirm});
    CHECK(read(pads, {{3, {.buttons = 1}}}).empty());

    read(pads, {{0, {}}, {3, {.stick = {1, 0}}}});
    CHECK(pads.steering() == Input::keys(1, 0));
    read(pads, {{0, {}}});
    CHECK(pads.steering().neutral());
    read(pads, {{0, {.cross = {0, -1}}}});
    CHECK(pads.steering() == Input::keys(0, -1));
}

TEST_CASE("a device whose stick is stuck from the start steers nothing") {
    Gamepads pads;
    CHECK(read(pads, {{0, {.stick = {-1, -1}}}}).empty());
    CHECK(pads.steering().neutral());
}

TEST_CASE("a held stick steps once through a menu, waits, and then repeats") {
    Gamepads pads;
    read(pads, {{0, {}}});
    CHECK(read(pads, {{0, {.stick = {0.1F, 0.6F}}}}) == Kinds{Kind::Down});
    CHECK(read(pads, {{0, {.stick = {0.1F, 0.45F}}}}).empty());
    CHECK(read(pads, {{0, {.stick = {0.1F, 0.6F}}}}).empty());
    CHECK(read(pads, {{0, {.stick = {0, 1}}}}, 0.4F) == Kinds{Kind::Down});
    CHECK(read(pads, {{0, {.stick = {0, 1}}}}, 0.12F) == Kinds{Kind::Down});
}

TEST_CASE("the d-pad and the arrows can be told from the stick and the letters") {
    Gamepads pads;
    read(pads, {{0, {}}});
    CHECK_FALSE(pads.update({{0, {.cross = {1, 0}}}}, 0).at(0).fromStick);
    CHECK(pads.stick().neutral());
    CHECK(pads.update({{0, {.stick = {-1, 0}}}}, 0).at(0).fromStick);
    CHECK(pads.stick() == Input::keys(-1, 0));

    Keyboard keyboard;
    keyboard.press("d");
    keyboard.press("up");
    CHECK(keyboard.steering(Settings{}.keys, false) == Input::keys(1, 0));
    CHECK(keyboard.steering(Settings{}.keys, true) == Input::keys(1, -1));
}

TEST_CASE("commands come one a frame, but typed text comes all at once") {
    CommandQueue queue;
    for (const char* text : {"t", "h", "é"}) {
        queue.push({.text = text});
    }
    queue.push({Kind::Confirm});
    queue.push({.kind = Kind::Point, .pointer = {1, 1}});
    queue.push({.kind = Kind::Point, .pointer = {2, 2}});
    CHECK(queue.take(false)->text == "t");
    CHECK(queue.take(true)->text == "hé");
    CHECK(queue.take(true)->kind == Kind::Confirm);
    CHECK(queue.take(true)->pointer.x == 2);
    CHECK_FALSE(queue.take(true).has_value());
}

TEST_CASE("software renderers are told from graphics cards") {
    for (const char* name : {"llvmpipe (LLVM 15.0.6, 256 bits)", "GDI Generic", "D3D12 (Microsoft Basic Render Driver)",
                             "Google SwiftShader", "Apple Software Renderer"}) {
        CHECK(isSoftwareRenderer(name));
    }
    CHECK_FALSE(isSoftwareRenderer("AMD Radeon RX 6600 (navi23, LLVM 15.0.6, DRM 3.49)"));
    CHECK_FALSE(isSoftwareRenderer("D3D12 (NVIDIA GeForce RTX 3060)"));
}

TEST_CASE("frames are paced by what is showing, and never left to spin") {
    const auto rate = [](const Pace& pace) { return 1s / frameInterval(pace); };
    CHECK(rate({.canSync = false}) == 30);
    CHECK(rate({.canSync = false, .inUse = false}) == 12);
    CHECK(rate({.limit = 144, .inRace = true}) == 144);
    CHECK(rate({.inRace = true}) == 250);
    CHECK(rate({.canSync = false, .inRace = true}) == 60);
    CHECK(rate({.limit = 144}) == 60);
    CHECK(rate({.inUse = false}) < 30);
    CHECK(rate({.focused = false}) < 10);
}

} // namespace
TEST_CASE("A run that is left alone pauses, and soon again until the player is back") {
    IdlePause absence;
    const auto secondsUntilPause = [&] {
        int seconds = 1;
        while (seconds < 100 && !absence.advance(1)) {
            ++seconds;
        }
        return seconds;
    };
    CHECK(secondsUntilPause() == 40);
    CHECK(secondsUntilPause() == 5);
    absence.notePlayer();
    CHECK(secondsUntilPause() == 40);
}

} // namespace mazerace::client
