// SFML 2.5 does not tell where a key is. So the keyboard is read from X11, over a connection of our own that listens
// to SFML's window. The text and the focus come the same way, which keeps them in order with the keys.
#include "client/sfml/Sfml2Events.hpp"
#include "client/sfml/WindowEvents.hpp"
#include "common/base/Text.hpp"

#include <X11/XKBlib.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/keysym.h>

#include <stdexcept>
#include <type_traits>

#undef Status // SFML has a type of that name.

namespace mazerace::client {
namespace {

// clang-format off
/// For these keys, X11's two numberings, evdev and xfree86, agree.
constexpr std::array<unsigned, keyPlaces.size()> keycodes{
    49, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
    24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 51,
    38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48,
    94, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61};

constexpr std::array<KeySym, keySymbols.size()> keysyms{
    'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j', 'k', 'l', 'm', 'n', 'o', 'p', 'q', 'r', 's', 't', 'u', 'v', 'w',
    'x', 'y', 'z', '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', XK_Escape, XK_Control_L, XK_Shift_L, XK_Alt_L,
    XK_Super_L, XK_Control_R, XK_Shift_R, XK_Alt_R, XK_Super_R, XK_Menu, '[', ']', ';', ',', '.', '\'', '/', '\\', '`',
    '=', '-', ' ', XK_Return, XK_BackSpace, XK_Tab, XK_Prior, XK_Next, XK_End, XK_Home, XK_Insert, XK_Delete, XK_KP_Add,
    XK_KP_Subtract, XK_KP_Multiply, XK_KP_Divide, XK_Left, XK_Right, XK_Up, XK_Down, XK_KP_Insert, XK_KP_End,
    XK_KP_Down, XK_KP_Next, XK_KP_Left, XK_KP_Begin, XK_KP_Right, XK_KP_Home, XK_KP_Up, XK_KP_Prior, XK_F1, XK_F2, XK_F3,
    XK_F4, XK_F5, XK_F6, XK_F7, XK_F8, XK_F9, XK_F10, XK_F11, XK_F12, XK_F13, XK_F14, XK_F15, XK_Pause};
// clang-format on

static_assert(keycodes.back() != 0 && keysyms.back() == XK_Pause);

template <typename Handle>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, void (*)(Handle)>;

/// Unshifted. A `group` is one of the layouts that the player switches between, and keys like Enter have only the
/// first.
KeySym keysymAt(Display* display, unsigned keycode, int group) {
    const KeySym keysym = XkbKeycodeToKeysym(display, static_cast<KeyCode>(keycode), group, 0);
    return keysym != NoSymbol ? keysym : XkbKeycodeToKeysym(display, static_cast<KeyCode>(keycode), 0, 0);
}

WindowEvent keyEvent(const XKeyEvent& key) {
    const KeySym keysym = keysymAt(key.display, key.keycode, XkbGroupForCoreState(key.state));
    return {.kind = key.type == KeyPress ? WindowEvent::Kind::KeyDown : WindowEvent::Kind::KeyUp,
            .place = counterpart(keycodes, keyPlaces, key.keycode),
            .symbol = keysym == XK_KP_Enter ? "enter" : counterpart(keysyms, keySymbols, keysym),
            .control = (key.state & ControlMask) != 0,
            .alt = (key.state & Mod1Mask) != 0,
            .shift = (key.state & ShiftMask) != 0};
}

/// Xlib writes in the locale's encoding, which main() makes UTF-8. A dead key types nothing, and so goes by its name.
std::string capOf(Display* display, KeySym keysym) {
    constexpr std::string_view dead = "dead_";
    if (const char* name = XKeysymToString(keysym); name != nullptr && std::string_view(name).starts_with(dead)) {
        return name + dead.size();
    }
    std::array<char, 16> bytes{};
    const int count = XkbTranslateKeySym(display, &keysym, 0, bytes.data(), bytes.size(), nullptr);
    return cleanText({bytes.data(), static_cast<std::size_t>(count)}, bytes.size());
}

} // namespace

struct WindowEvents::Source {
    sf::Window* window = nullptr;
    Owned<Display*> display{XOpenDisplay(nullptr), [](Display* handle) { XCloseDisplay(handle); }};
    Owned<XIM> method{nullptr, [](XIM handle) { XCloseIM(handle); }};
    Owned<XIC> composer{nullptr, XDestroyIC}; ///< Joins an accent to its letter. Some locales have none.

    void readKey(XEvent& event, std::vector<WindowEvent>& events) const {
        if (event.xkey.keycode != 0) { // A composed letter comes as a press of no key.
            events.push_back(keyEvent(event.xkey));
        }
        if (XFilterEvent(&event, None) == True || event.type != KeyPress) {
            return;
        }
        constexpr int most = 64;
        std::array<char, most> bytes{};
        const int count = composer
                              ? Xutf8LookupString(composer.get(), &event.xkey, bytes.data(), most, nullptr, nullptr)
                              : XLookupString(&event.xkey, bytes.data(), most, nullptr, nullptr);
        for (std::string_view text(bytes.data(), count <= most ? static_cast<std::size_t>(count) : 0); !text.empty();) {
            if (const char32_t character = takeCharacter(text); character != brokenCharacter) {
                events.push_back({.kind = WindowEvent::Kind::Text, .character = character});
            }
        }
    }
};

WindowEvents::WindowEvents(sf::Window& window) : m_source(std::make_unique<Source>()) {
    Display* display = m_source->display.get();
    if (display == nullptr) {
        throw std::runtime_error("the display refused a connection for the keyboard");
    }
    m_source->window = &window;
    XkbSetDetectableAutoRepeat(display, True, nullptr);
    XSelectInput(display, window.getSystemHandle(), KeyPressMask | KeyReleaseMask | FocusChangeMask);
    m_source->method.reset(XOpenIM(display, nullptr, nullptr, nullptr));
    if (m_source->method) {
        m_source->composer.reset(XCreateIC(m_source->method.get(), XNClientWindow, window.getSystemHandle(),
                                           XNInputStyle, XIMPreeditNothing | XIMStatusNothing, nullptr));
    }
    if (m_source->composer) {
        XSetICFocus(m_source->composer.get());
    }
    XSync(display, False);
}

WindowEvents::~WindowEvents() = default;

std::vector<WindowEvent> WindowEvents::take() {
    std::vector<WindowEvent> events;
    for (sf::Event event{}; m_source->window->pollEvent(event);) {
        if (const std::optional<WindowEvent> known = mouseOrCloseEvent(event)) {
            events.push_back(*known);
        }
    }
    for (XEvent event{}; XPending(m_source->display.get()) > 0;) {
        XNextEvent(m_source->display.get(), &event);
        if (event.type == KeyPress || event.type == KeyRelease) {
            m_source->readKey(event, events);
        } else if (event.type == FocusIn || event.type == FocusOut) {
            events.push_back({event.type == FocusIn ? WindowEvent::Kind::FocusGained : WindowEvent::Kind::FocusLost});
        } else if (event.type == MappingNotify) {
            XRefreshKeyboardMapping(&event.xmapping);
        }
    }
    return events;
}

std::map<std::string_view, sf::String> WindowEvents::keyCaps() const {
    Display* display = m_source->display.get();
    XkbStateRec state{};
    XkbGetState(display, XkbUseCoreKbd, &state);
    std::map<std::string_view, sf::String> caps;
    for (const unsigned keycode : keycodes) {
        if (const std::string cap = capOf(display, keysymAt(display, keycode, state.group)); !cap.empty()) {
            caps[counterpart(keycodes, keyPlaces, keycode)] = sf::String::fromUtf8(cap.begin(), cap.end());
        }
    }
    return caps;
}

std::string_view WindowEvents::placeOf(std::string_view symbol) const {
    const KeySym keysym = counterpart(keySymbols, keysyms, symbol);
    const unsigned keycode = keysym != NoSymbol ? XKeysymToKeycode(m_source->display.get(), keysym) : 0;
    return counterpart(keycodes, keyPlaces, keycode);
}

} // namespace mazerace::client
