// The game's window: a UiState goes in, and the player's steering and UiActions come out. This is all that the program
// sees of drawing, and it names nothing of SFML. Call poll(), prepare(), draw() and wait() once a frame, from one
// thread.
#pragma once

#include "client/audio/Audio.hpp"
#include "client/profile/Settings.hpp"
#include "client/ui/UiActions.hpp"
#include "client/ui/UiStatus.hpp"
#include "client/ui/input/InputLatch.hpp"

namespace mazerace::client {

struct DisplayOptions {
    int width = 1280;
    int height = 720;
    std::filesystem::path assets;
    MatchOptions soloOptions; ///< What the Play solo page begins with.
    bool benchmark = false;   ///< A bot plays, so it neither waits for the screen nor pauses for want of input.
};

struct Controls {
    Input steering;
    bool paused = false;              ///< The Esc menu is open.
    std::optional<HandsWanted> hands; ///< Empty if the mode has no use for them, or a menu has the input.
};

struct Reaction {
    std::vector<UiAction> actions;
    std::vector<MenuSound> sounds;
};

class UserInterface {
public:
    /// Checks every asset, and then that there is a desktop. It follows the settings and edits them, so they must
    /// outlive it.
    static Result<std::unique_ptr<UserInterface>> open(const DisplayOptions& options, Settings& settings);

    UserInterface(const UserInterface&) = delete;
    UserInterface& operator=(const UserInterface&) = delete;
    ~UserInterface();

    /// `elapsedSeconds` is the time since the frame before.
    Controls poll(float elapsedSeconds);
    /// Lets the mode add to a frame, before anything draws, hears or reports it.
    void prepare(ClientFrame& frame);
    Reaction draw(const UiState& uiState);

    /// Until the next frame is due.
    void wait();

    /// Call it whenever a session begins or ends.
    void changeSession();
    void notify(const std::string& notice);
    static void copy(const std::string& text);
    /// Asks the desktop to bring the window to the front.
    void raise();
    const UiStatus& activity() const;
    /// Whether the last frame had that spot of the player's own maze in the window, and lit.
    bool shows(Spot spot) const;

private:
    struct Parts;

    explicit UserInterface(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> m_parts;
};

} // namespace mazerace::client
