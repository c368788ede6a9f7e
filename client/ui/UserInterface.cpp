#include "client/ui/UserInterface.hpp"

#include "client/ui/Compositor.hpp"
#include "client/ui/FramePacer.hpp"
#include "client/ui/hud/NetworkPanel.hpp"
#include "client/ui/input/Bindings.hpp"
#include "client/ui/input/IdlePause.hpp"
#include "client/ui/input/PlayerController.hpp"
#include "client/ui/screens/DailyScreens.hpp"
#include "client/ui/screens/results/ContinuePrompt.hpp"
#include "common/io/process/Display.hpp"

#include <SFML/System/Err.hpp>

namespace mazerace::client {
namespace {

using Kind = Command::Kind;

constexpr float longestStep = 0.25F; ///< After a stall, animations carry on rather than leap.
constexpr float idleSeconds = 3;

} // namespace

struct UserInterface::Parts {
    Parts(const DisplayOptions& options, Settings& chosen, std::unique_ptr<Art> loaded)
        : settings(&chosen),
          benchmark(options.benchmark),
          art(std::move(loaded)),
          window(sf::Vector2u(sf::Vector2i(options.width, options.height)), chosen.fullscreen, art->icon),
          sprites(*art),
          canvas(window.target(), art->font, sprites.texture()),
          compositor(*art, sprites, canvas, chosen, options.soloOptions) {}

    void accept(Command command);
    void takeCommand();
    void pauseIfLeftAlone(const UiState& uiState);

    Settings* settings;
    bool benchmark;
    std::unique_ptr<Art> art;
    Window window;
    SpriteRenderer sprites;
    Canvas canvas;
    Compositor compositor;
    FramePacer pacer;
    NetworkPanel networkPanel;
    bool showNetwork = false;

    CommandQueue queue;
    UiInput input;
    const ModeTraits* mode = nullptr; ///< Whose controller it is.
    std::unique_ptr<PlayerController> controller = std::make_unique<PlayerController>();
    IdlePause absence;
    bool objected = false; ///< To an order of this frame.
    bool daily = false;
    float untouchedSeconds = 0;
    bool closed = false;
};

/// Two keys mean the same on every screen. The rest wait their turn.
void UserInterface::Parts::accept(Command command) {
    untouchedSeconds = 0;
    input.device = command.device;
    if (command.kind == Kind::Fullscreen) {
        settings->fullscreen = !settings->fullscreen;
    } else if (command.kind == Kind::NetworkPanel) {
        showNetwork = !showNetwork;
    } else {
        queue.push(std::move(command));
    }
}

void UserInterface::Parts::takeCommand() {
    if (compositor.steerable()) {
        const bool betweenFloors = compositor.activity().screen == Screen::FloorResults;
        queue.skipUntil([&](const Command& command) {
            return command.kind == Kind::Back || asksFor(*settings, "chat", command) ||
                   asksFor(*settings, "emote", command) || (betweenFloors && asksToGoOn(command)) ||
                   (daily && asksForRestart(*settings, command));
        });
    }
    input.command = queue.take(compositor.activity().typing);
    if (input.command) {
        input.device = input.command->device;
        input.pointer = input.device == Device::Mouse ? input.command->pointer : input.pointer;
    }
}

void UserInterface::Parts::pauseIfLeftAlone(const UiState& uiState) {
    const Scene* scene = uiState.frame != nullptr && uiState.frame->scene ? &*uiState.frame->scene : nullptr;
    const bool runAtStake = !benchmark && uiState.offline() && compositor.steerable() && scene != nullptr &&
                            scene->traits->saves && !scene->finished && scene->phase != Scene::Phase::FloorOver;
    if (runAtStake && absence.advance(input.elapsed)) {
        compositor.openMenu();
        compositor.notify("Paused while you were away");
    }
}

Result<std::unique_ptr<UserInterface>> UserInterface::open(const DisplayOptions& options, Settings& settings) {
    sf::err().rdbuf(nullptr); // Failures are reported in our own words, once.

    Result<std::unique_ptr<Art>> art = loadArt(options.assets);
    if (!art) {
        return failure(art.error().message);
    }
    if (!io::displayOpens()) { // SFML would abort.
        return failure("there is no display to open a window on");
    }
    auto parts = std::make_unique<Parts>(options, settings, std::move(*art));
    if (!parts->window.isOpen() || parts->sprites.texture().getSize().x == 0) {
        return failure("cannot open a window with OpenGL");
    }
    bindByPlace(settings, [&](std::string_view symbol) { return parts->window.placeOf(symbol); });
    makeBindingsUsable(settings);
    parts->input.legend = &parts->window.legend();
    return std::unique_ptr<UserInterface>(new UserInterface(std::move(parts)));
}

UserInterface::UserInterface(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

UserInterface::~UserInterface() = default;

Controls UserInterface::poll(float elapsedSeconds) {
    Parts& parts = *m_parts;
    const bool steerable = parts.compositor.steerable();
    const MouseLayout mouse = steerable ? parts.controller->mouseLayout() : MouseLayout{};
    parts.window.setFullscreen(parts.settings->fullscreen);
    // A hidden window may wait a second for the screen, and the match would not wait with it.
    parts.window.setSync(parts.settings->frameLimit == 0 && parts.window.canSync() && parts.window.focused() &&
                         !parts.benchmark);
    parts.window.showPointer(!steerable || (parts.input.device == Device::Mouse && mouse.showsPointer));

    parts.input.elapsed = std::clamp(elapsedSeconds, 0.0F, longestStep);
    parts.input.interfaceSize = parts.settings->interfaceSize;
    parts.untouchedSeconds += parts.input.elapsed;
    const WindowInput input = parts.window.poll(*parts.settings, mouse, parts.input.elapsed);
    parts.input.mouseHeld = input.mouseHeld;
    parts.closed = input.closed;
    parts.compositor.pan(input.panning);
    for (const Command& given : input.commands) {
        parts.accept(given);
    }
    parts.takeCommand();

    // Any command but an emote that gets through during a race opens the menu or the chat, and the keys after it
    // belong there.
    const std::optional<Command>& command = parts.input.command;
    const bool steering = steerable && (!command || asksFor(*parts.settings, "emote", *command));
    const KeyLabels keys{parts.settings, parts.input.device, parts.input.legend};
    std::optional<HandsWanted> hands = parts.controller->read(input, keys, steering);
    if (parts.compositor.watchingFreely()) {
        parts.controller->readWhileWatching(input, keys);
    }
    parts.objected = hands && hands->refused;
    if ((steering && !input.steering.neutral()) || (hands && hands->trigger)) {
        parts.absence.notePlayer();
    }
    return {steering ? input.steering : Input{}, parts.compositor.menuOpen(), std::move(hands)};
}

void UserInterface::prepare(ClientFrame& frame) {
    if (!frame.scene) {
        return;
    }
    if (std::exchange(m_parts->mode, frame.scene->traits) != frame.scene->traits) {
        const auto make = uiOf(*frame.scene->traits).makeController;
        m_parts->controller = make != nullptr ? make() : std::make_unique<PlayerController>();
    }
    m_parts->controller->prepare(frame);
}

Reaction UserInterface::draw(const UiState& uiState) {
    Parts& parts = *m_parts;
    parts.pauseIfLeftAlone(uiState);
    parts.daily = uiState.frame != nullptr && uiState.frame->daily;
    Reaction reaction;
    reaction.sounds = parts.compositor.show(parts.window.target(), uiState, parts.input, reaction.actions);
    const bool playing = uiState.frame != nullptr && parts.compositor.playing();
    parts.controller->observe(playing ? &*uiState.frame->scene : nullptr, parts.compositor.renderer());
    if (parts.objected) {
        reaction.sounds.push_back(MenuSound::Error);
    }
    if (uiState.frame != nullptr) {
        parts.networkPanel.advance(uiState.frame->network, parts.input.elapsed);
        if (parts.showNetwork) {
            parts.networkPanel.draw(parts.canvas, uiState.frame->network);
        }
    }
    if (parts.closed) {
        reaction.actions.emplace_back(action::Quit{});
    }
    parts.canvas.finish();
    parts.window.present();
    return reaction;
}

void UserInterface::wait() {
    Parts& parts = *m_parts;
    parts.pacer.wait({.limit = parts.settings->frameLimit,
                      .canSync = parts.window.canSync(),
                      .focused = parts.window.focused(),
                      .inRace = parts.compositor.showingRace() && !parts.compositor.menuOpen(),
                      .inUse = parts.untouchedSeconds < idleSeconds});
}

void UserInterface::changeSession() {
    m_parts->compositor.changeSession();
    m_parts->absence = {};
    m_parts->mode = nullptr;
}

void UserInterface::notify(const std::string& notice) {
    m_parts->compositor.notify(notice);
}

void UserInterface::copy(const std::string& text) {
    copyToClipboard(text);
}

void UserInterface::raise() {
    m_parts->window.raise();
}

bool UserInterface::shows(Spot spot) const {
    const MazeRenderer& renderer = m_parts->compositor.renderer();
    return m_parts->compositor.playing() && renderer.camera().view().contains(pixelAt(real(spot))) &&
           renderer.lit(spot) * renderer.presence() > 0.5F;
}

const UiStatus& UserInterface::activity() const {
    return m_parts->compositor.activity();
}

} // namespace mazerace::client
