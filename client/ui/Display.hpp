// The game's window: a Situation goes in, and the player's steering and Wishes come out. This is all that the program
// sees of drawing, and it names nothing of SFML. Call poll(), prepare(), draw() and wait() once a frame, from one
// thread.
#pragma once

#include "client/audio/Audio.hpp"
#include "client/profile/Settings.hpp"
#include "client/ui/Activity.hpp"
#include "client/ui/Wishes.hpp"
#include "client/ui/input/HandsLatch.hpp"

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
    std::vector<Wish> wishes;
    std::vector<MenuSound> sounds;
};

class Display {
public:
    /// Checks every asset, and then that there is a desktop. It follows the settings and edits them, so they must
    /// outlive it.
    static Result<std::unique_ptr<Display>> open(const DisplayOptions& options, Settings& settings);

    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display();

    /// `elapsedSeconds` is the time since the frame before.
    Controls poll(float elapsedSeconds);
    /// Lets the mode add to a frame, before anything draws, hears or reports it.
    void prepare(Frame& frame);
    Reaction draw(const Situation& situation);

    /// Until the next frame is due.
    void wait();

    /// Call it whenever a session begins or ends.
    void changeSession();
    void notify(const std::string& notice);
    const Activity& activity() const;

private:
    struct Parts;

    explicit Display(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> m_parts;
};

} // namespace mazerace::client
