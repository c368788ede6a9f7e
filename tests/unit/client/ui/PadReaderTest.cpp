// Gamepads from their raw buttons to commands, with SDL's virtual pads in place of the hardware.
#include "client/ui/input/PadReader.hpp"

#include "client/ui/input/Gamepads.hpp"
#include "client/ui/input/KeyLabels.hpp"
#include "tests/support/Catch.hpp"

#include <SDL.h>

#include <csignal>

namespace mazerace::client {
namespace {

/// A pad as Linux's driver presents it.
struct RealPad {
    const char* guid = "";
    std::array<int, padButtons.size()> controls{}; ///< In the order of padButtons: a button, or minus a trigger's axis.
    int rightStickAxis = 0;
    const char* labels = "";
};

/// Xbox 360 by wire, Xbox One by Bluetooth, DualShock 4, DualSense and Switch Pro.
const std::array<RealPad, 5> realPads{{
    {"030000005e0400008e02000014010000",
     {0, 1, 2, 3, 4, 5, -2, -5, 6, 7, 9, 10},
     3,
     "A B X Y LB RB LT RT Back Start LS RS "},
    {"050000005e040000fd02000003090000",
     {0, 1, 3, 4, 6, 7, -5, -4, 15, 11, 13, 14},
     2,
     "A B X Y LB RB LT RT View Menu LS RS "},
    {"030000004c050000cc09000011810000",
     {0, 1, 3, 2, 4, 5, -2, -5, 8, 9, 11, 12},
     3,
     "× O □ △ L1 R1 L2 R2 Share Options L3 R3 "},
    {"050000004c050000e60c000000810000",
     {0, 1, 3, 2, 4, 5, -2, -5, 8, 9, 11, 12},
     3,
     "× O □ △ L1 R1 L2 R2 Create Options L3 R3 "},
    {"050000007e0500000920000001800000",
     {1, 0, 2, 3, 5, 6, 7, 8, 9, 10, 12, 13},
     2,
     "A B X Y L R ZL ZR Minus Plus L stick R stick "},
}};

/// It has the real pad's maker, product number and entry in SDL's table of mappings.
class VirtualPad {
public:
    explicit VirtualPad(const RealPad& real) {
        const SDL_JoystickGUID realGuid = SDL_JoystickGetGUIDFromString(real.guid);
        SDL_VirtualJoystickDesc shape{
            .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION, .naxes = 6, .nbuttons = 16, .nhats = 1};
        SDL_GetJoystickGUIDInfo(realGuid, &shape.vendor_id, &shape.product_id, nullptr, nullptr);

        // A mapping must be there before its pad is, and only a pad can tell its identifier.
        const int probe = SDL_JoystickAttachVirtualEx(&shape);
        std::array<char, 33> guid{};
        SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(probe), guid.data(), guid.size());
        SDL_JoystickDetachVirtual(probe);
        const std::unique_ptr<char, void (*)(void*)> mapping(SDL_GameControllerMappingForGUID(realGuid), SDL_free);
        REQUIRE(mapping);
        REQUIRE(SDL_GameControllerAddMapping(std::string(mapping.get()).replace(0, 32, guid.data()).c_str()) >= 0);

        m_index = SDL_JoystickAttachVirtualEx(&shape);
        m_joystick = SDL_JoystickOpen(m_index);
        REQUIRE(m_joystick != nullptr);
        for (const int control : real.controls) {
            hold(control, false);
        }
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad() {
        SDL_JoystickDetachVirtual(m_index);
        SDL_JoystickClose(m_joystick);
    }

    void move(int axis, float share) {
        SDL_JoystickSetVirtualAxis(m_joystick, axis, static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
    }
    void hold(int control, bool down) {
        if (control < 0) {
            move(-control, down ? 1 : -1);
        } else {
            SDL_JoystickSetVirtualButton(m_joystick, control, down ? SDL_PRESSED : SDL_RELEASED);
        }
    }
    void pushCross(Uint8 way) { SDL_JoystickSetVirtualHat(m_joystick, 0, way); }
    SDL_GameControllerType type() const { return SDL_GameControllerTypeForIndex(m_index); }

private:
    int m_index = -1;
    SDL_Joystick* m_joystick = nullptr;
};

bool lacksLinuxMappings() {
    const bool lacks = std::string_view(SDL_GetPlatform()) != "Linux";
    if (lacks) {
        test::skip("SDL has other mappings here than Linux's");
    }
    return lacks;
}

/// Debian testing, Arch and Fedora have sdl2-compat, which runs on SDL 3.
bool hidesMakes() {
    const VirtualPad pad(realPads[2]);
    const bool hides = pad.type() == SDL_CONTROLLER_TYPE_VIRTUAL;
    if (hides) {
        test::skip("this SDL does not let a virtual gamepad pass for a real one");
    }
    return hides;
}

struct PadDesk {
    std::vector<Command> frame() { return pads.update(reader.read(), 0.016F); }

    PadReader reader;
    Gamepads pads;
};

} // namespace

TEST_CASE("each make of gamepad has its buttons where they belong, under the names printed on them") {
    if (lacksLinuxMappings()) {
        return;
    }
    PadDesk desk;
    if (hidesMakes()) {
        return;
    }
    const Settings settings;
    for (const RealPad& real : realPads) {
        INFO(real.guid);
        VirtualPad pad(real);
        CHECK(desk.frame().empty());
        std::string labels;
        for (std::size_t index = 0; index < padButtons.size(); ++index) {
            const std::string_view name = padButtons.at(index);
            pad.hold(real.controls.at(index), true);
            const std::vector<Command> commands = desk.frame();
            REQUIRE(commands.size() == 1);
            CHECK(commands[0].button == name);
            CHECK((commands[0].kind == Command::Kind::Back) == (name == "b" || name == "start"));
            CHECK(desk.pads.asks(settings.buttons, "fire") == (name == "rt" || name == "rb"));
            labels += Legend{.pad = desk.pads.make()}.button(name) + " ";
            pad.hold(real.controls.at(index), false);
            CHECK(desk.frame().empty());
        }
        CHECK(labels == real.labels);

        pad.move(1, -1);
        pad.move(real.rightStickAxis, 1);
        desk.frame();
        CHECK(desk.pads.steering() == Input::keys(0, -1));
        CHECK(desk.pads.rightStick() == Input::keys(1, 0));
        pad.pushCross(SDL_HAT_LEFT);
        desk.frame();
        CHECK(desk.pads.steering() == Input::keys(-1, 0));
    }
}

TEST_CASE("a gamepad that is pulled out lets go, and the labels are those of the one used last") {
    if (lacksLinuxMappings()) {
        return;
    }
    PadDesk desk;
    if (hidesMakes()) {
        return;
    }
    VirtualPad xbox(realPads[1]);
    desk.frame();
    {
        VirtualPad nintendo(realPads[4]);
        desk.frame();
        xbox.hold(0, true);
        desk.frame();
        CHECK(desk.pads.make() == PadMake::Xbox);
        nintendo.move(0, 1);
        desk.frame();
        CHECK(desk.pads.make() == PadMake::Switch);
        CHECK(desk.pads.steering() == Input::keys(1, 0));
    }
    desk.frame();
    CHECK(desk.pads.steering().neutral());
    CHECK(desk.pads.asks(Settings{}.buttons, "heal"));
}

TEST_CASE("a tap between two frames is one press, and so is a trembling trigger") {
    if (lacksLinuxMappings()) {
        return;
    }
    PadDesk desk;
    VirtualPad pad(realPads[2]);
    desk.frame();
    pad.hold(0, true);
    SDL_JoystickUpdate();
    pad.hold(0, false);
    CHECK(desk.frame().size() == 1);

    std::size_t presses = 0;
    for (const float pull : {0.15F, 0.05F, 0.15F, 0.0F, 0.15F}) {
        pad.move(2, pull);
        presses += desk.frame().size();
    }
    CHECK(presses == 1);
}

TEST_CASE("reading gamepads leaves the signals alone, and starts no video") {
    std::signal(SIGINT, SIG_DFL); // SDL takes only those that nobody has, and Catch2 has these.
    std::signal(SIGTERM, SIG_DFL);
    const PadReader reader;
    CHECK(SDL_WasInit(SDL_INIT_GAMECONTROLLER | SDL_INIT_VIDEO) == SDL_INIT_GAMECONTROLLER);
    CHECK(std::signal(SIGINT, SIG_DFL) == SIG_DFL);
    CHECK(std::signal(SIGTERM, SIG_DFL) == SIG_DFL);
}

} // namespace mazerace::client
