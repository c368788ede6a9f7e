// The game's window: frames go in, and the player's wishes come out. This is all that the program sees of drawing,
// and it names nothing of SFML. Call poll() and then draw() once a frame, from the thread that called open().
#pragma once

#include "client/core/Frame.hpp"
#include "client/ui/Activity.hpp"
#include "common/base/Result.hpp"

#include <filesystem>
#include <memory>

namespace mazerace::client {

struct DisplayOptions {
    int width = 1280;
    int height = 720;
    bool fullscreen = false;
    std::filesystem::path assets;
};

struct Controls {
    int moveX = 0; ///< -1, 0 or 1, like the next.
    int moveY = 0;
    bool toggleReady = false;
    bool acceptKey = false;
    bool quit = false;
    bool paused = false; ///< The Esc menu is open.
};

class Display {
public:
    /// Checks every asset before it opens a window. SFML aborts where there is no desktop, so look for one first.
    static Result<std::unique_ptr<Display>> open(const DisplayOptions& options);

    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display();

    /// What the keys mean depends on the frame that was drawn last.
    Controls poll();

    /// Also waits until the next frame is due. `elapsedSeconds` is the time since the frame before.
    void draw(const Frame& frame, float elapsedSeconds);

    Activity activity() const;

private:
    struct Parts;

    explicit Display(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> m_parts;
};

} // namespace mazerace::client
