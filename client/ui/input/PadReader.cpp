#include "client/ui/input/PadReader.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>

namespace mazerace::client {
namespace {

/// To SDL, a trigger is an axis.
struct SdlControl {
    SDL_GameControllerButton button = SDL_CONTROLLER_BUTTON_INVALID;
    SDL_GameControllerAxis trigger = SDL_CONTROLLER_AXIS_INVALID;
};

/// In the order of padButtons.
constexpr std::array<SdlControl, padButtons.size()> sdlControls{{{SDL_CONTROLLER_BUTTON_A},
                                                                 {SDL_CONTROLLER_BUTTON_B},
                                                                 {SDL_CONTROLLER_BUTTON_X},
                                                                 {SDL_CONTROLLER_BUTTON_Y},
                                                                 {SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
                                                                 {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
                                                                 {.trigger = SDL_CONTROLLER_AXIS_TRIGGERLEFT},
                                                                 {.trigger = SDL_CONTROLLER_AXIS_TRIGGERRIGHT},
                                                                 {SDL_CONTROLLER_BUTTON_BACK},
                                                                 {SDL_CONTROLLER_BUTTON_START},
                                                                 {SDL_CONTROLLER_BUTTON_LEFTSTICK},
                                                                 {SDL_CONTROLLER_BUTTON_RIGHTSTICK}}};

using SdlPresses = std::bitset<SDL_CONTROLLER_BUTTON_MAX>;

PadMake makeOfPad(SDL_GameController* pad) {
    switch (SDL_GameControllerGetType(pad)) {
    case SDL_CONTROLLER_TYPE_XBOX360:
        return PadMake::Xbox360;
    case SDL_CONTROLLER_TYPE_XBOXONE:
        return PadMake::Xbox;
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
        return PadMake::PlayStation4;
    case SDL_CONTROLLER_TYPE_PS5:
        return PadMake::PlayStation5;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
        return PadMake::Switch;
    default:
        return PadMake::Other;
    }
}

PadReading readPad(SDL_GameController* pad, const SdlPresses& presses, const PadButtons& before) {
    // A trigger that has not yet reported is at a half. The gap between the two makes one press of a trembling pull.
    constexpr float pulled = 0.55F;
    constexpr float released = 0.4F;
    const auto axis = [&](SDL_GameControllerAxis which) {
        return real(SDL_GameControllerGetAxis(pad, which)) / SDL_JOYSTICK_AXIS_MAX;
    };
    const auto down = [&](SDL_GameControllerButton which) {
        return presses[static_cast<std::size_t>(which)] || SDL_GameControllerGetButton(pad, which) != 0;
    };
    const auto push = [&](SDL_GameControllerButton which) { return down(which) ? 1.0F : 0.0F; };

    PadReading reading{.stick = {axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)},
                       .cross = {push(SDL_CONTROLLER_BUTTON_DPAD_RIGHT) - push(SDL_CONTROLLER_BUTTON_DPAD_LEFT),
                                 push(SDL_CONTROLLER_BUTTON_DPAD_DOWN) - push(SDL_CONTROLLER_BUTTON_DPAD_UP)},
                       .rightStick = {axis(SDL_CONTROLLER_AXIS_RIGHTX), axis(SDL_CONTROLLER_AXIS_RIGHTY)},
                       .make = makeOfPad(pad)};
    for (std::size_t index = 0; index < sdlControls.size(); ++index) {
        const auto [button, trigger] = sdlControls.at(index);
        const float threshold = before[index] ? released : pulled;
        reading.buttons[index] = button != SDL_CONTROLLER_BUTTON_INVALID ? down(button) : axis(trigger) > threshold;
    }
    return reading;
}

} // namespace

PadReader::PadReader() {
    SDL_SetMainReady();
    // SDL would turn SIGINT and SIGTERM into events of its own.
    SDL_SetHintWithPriority(SDL_HINT_NO_SIGNAL_HANDLERS, "1", SDL_HINT_OVERRIDE);
    // A Nintendo pad's A is the button with an A on it, though an Xbox pad has B there.
    SDL_SetHintWithPriority(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "1", SDL_HINT_OVERRIDE);
    // The window is not SDL's, so SDL knows nothing of the focus, and on Windows has no loop to hear of new pads.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_THREAD, "1");
    m_started = SDL_Init(SDL_INIT_GAMECONTROLLER) == 0;
}

PadReader::~PadReader() {
    SDL_Quit();
}

std::map<int, PadReading> PadReader::read() {
    std::map<int, SdlPresses> presses;
    for (SDL_Event event{}; m_started && SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_CONTROLLERDEVICEADDED) { // Also for those that were there from the start.
            const int number = SDL_JoystickGetDeviceInstanceID(event.cdevice.which);
            if (!m_pads.contains(number) && SDL_GameControllerOpen(event.cdevice.which) != nullptr) {
                m_pads[number] = {};
            }
        } else if (event.type == SDL_CONTROLLERDEVICEREMOVED && m_pads.erase(event.cdevice.which) > 0) {
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
        } else if (event.type == SDL_CONTROLLERBUTTONDOWN && event.cbutton.button < SDL_CONTROLLER_BUTTON_MAX) {
            presses[event.cbutton.which].set(event.cbutton.button);
        }
    }
    for (auto& [number, reading] : m_pads) {
        reading = readPad(SDL_GameControllerFromInstanceID(number), presses[number], reading.buttons);
    }
    return m_pads;
}

} // namespace mazerace::client
