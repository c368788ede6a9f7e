#include "client/ui/Display.hpp"

#include "client/ui/Menu.hpp"
#include "client/ui/NetworkPanel.hpp"
#include "client/ui/Stage.hpp"

#include <SFML/System/Err.hpp>

namespace mazerace::client {
namespace {

constexpr std::size_t fullscreenButton = 1;
constexpr std::size_t quitButton = 2;
constexpr float longestStep = 0.25F; ///< After a stall, animations carry on rather than leap.

/// These screens put a question of their own, and Esc answers it.
bool isDeadEnd(Screen screen) {
    return screen == Screen::Failed || screen == Screen::KeyChanged;
}

} // namespace

struct Display::Parts {
    Parts(const DisplayOptions& options, std::unique_ptr<Art> loaded)
        : art(std::move(loaded)),
          window(options, art->icon),
          sprites(*art),
          canvas(window.target(), art->font, sprites.texture()),
          stage(*art, sprites) {}

    void obey(const Command& command, Controls& controls);
    void obeyInMenu(const Command& command, Controls& controls);
    void obeyOnScreen(Command::Kind kind, Controls& controls);

    std::unique_ptr<Art> art;
    Window window;
    Sprites sprites;
    Canvas canvas;
    Stage stage;
    std::optional<Menu> menu;
    float menuSeconds = 0;
    NetworkPanel networkPanel;
    bool showNetwork = false;
};

void Display::Parts::obey(const Command& command, Controls& controls) {
    if (command.kind == Command::Kind::Close) {
        controls.quit = true;
    } else if (command.kind == Command::Kind::Fullscreen) {
        window.toggleFullscreen();
    } else if (command.kind == Command::Kind::NetworkPanel) {
        showNetwork = !showNetwork;
    } else if (menu) {
        obeyInMenu(command, controls);
    } else {
        obeyOnScreen(command.kind, controls);
    }
}

void Display::Parts::obeyInMenu(const Command& command, Controls& controls) {
    const std::optional<std::size_t> pressed = menu->handle(command, canvas);
    if (pressed == fullscreenButton) {
        window.toggleFullscreen();
    } else if (pressed == quitButton) {
        controls.quit = true;
    } else if (pressed || command.kind == Command::Kind::Back) {
        menu.reset();
    }
}

void Display::Parts::obeyOnScreen(Command::Kind kind, Controls& controls) {
    const Screen screen = stage.screen();
    const bool confirm = kind == Command::Kind::Confirm;
    if ((kind == Command::Kind::Back && isDeadEnd(screen)) || (confirm && screen == Screen::Failed)) {
        controls.quit = true;
    } else if (kind == Command::Kind::Back) {
        menu.emplace("Mazerace", std::vector<std::string>{"Resume", "Fullscreen", "Quit"});
        menuSeconds = 0;
    } else if (confirm && (screen == Screen::Lobby || screen == Screen::MatchResults)) {
        controls.toggleReady = !controls.toggleReady;
    } else if (kind == Command::Kind::Yes && screen == Screen::KeyChanged) {
        controls.acceptKey = true;
    }
}

Result<std::unique_ptr<Display>> Display::open(const DisplayOptions& options) {
    sf::err().rdbuf(nullptr); // Failures are reported in our own words, once.

    Result<std::unique_ptr<Art>> art = loadArt(options.assets);
    if (!art) {
        return failure(art.error().message);
    }
    auto parts = std::make_unique<Parts>(options, std::move(*art));
    if (!parts->window.isOpen() || parts->sprites.texture().getSize().x == 0) {
        return failure("cannot open a window with OpenGL");
    }
    return std::unique_ptr<Display>(new Display(std::move(parts)));
}

Display::Display(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

Display::~Display() = default;

Activity Display::activity() const {
    constexpr std::array names{"connecting", "key-changed", "failed", "reconnecting",
                               "lobby",      "podium",      "race",   "floor-results"};
    return {.screen = m_parts->menu ? "pause" : names.at(static_cast<std::size_t>(m_parts->stage.screen()))};
}

Controls Display::poll() {
    const WindowInput input = m_parts->window.poll();
    Controls controls;
    const bool wasPaused = m_parts->menu.has_value();
    for (const Command& command : input.commands) {
        m_parts->obey(command, controls);
    }
    controls.paused = m_parts->menu.has_value();
    if (!controls.paused && !wasPaused) {
        controls.moveX = input.moveX;
        controls.moveY = input.moveY;
    }
    return controls;
}

void Display::draw(const Frame& frame, float elapsedSeconds) {
    Parts& parts = *m_parts;
    const float elapsed = std::clamp(elapsedSeconds, 0.0F, longestStep);
    parts.stage.draw(parts.window.target(), parts.canvas, frame, elapsed, parts.menu.has_value());

    parts.networkPanel.advance(frame.network, elapsedSeconds);
    if (parts.showNetwork) {
        parts.networkPanel.draw(parts.canvas, frame.network);
    }
    if (isDeadEnd(parts.stage.screen())) {
        parts.menu.reset();
    }
    if (parts.menu) {
        parts.menuSeconds += elapsed;
        parts.menu->relabel(fullscreenButton, parts.window.fullscreen() ? "Leave fullscreen" : "Fullscreen");
        parts.menu->draw(parts.canvas, parts.menuSeconds);
    }
    parts.canvas.finish();
    parts.window.present();
}

} // namespace mazerace::client
