// A mode's side of the player's own match: what the devices do besides steering, and what this client adds to each
// frame. As it is, it does nothing. Each frame calls read(), prepare() and observe(), in that order.
#pragma once

#include "client/render/MazeRenderer.hpp"
#include "client/ui/ModeUi.hpp"
#include "client/ui/Window.hpp"
#include "client/ui/input/Bindings.hpp"
#include "client/ui/input/InputLatch.hpp"
#include "client/ui/input/KeyLabels.hpp"

namespace mazerace::client {

class PlayerController {
public:
    virtual ~PlayerController() = default;

    virtual MouseLayout mouseLayout() const { return {}; }
    /// Unless it is `inPlay`, a menu has the input. Empty lets go of everything.
    virtual std::optional<HandsWanted> read(const WindowInput& /*input*/, const KeyLabels& /*keys*/, bool /*inPlay*/) {
        return std::nullopt;
    }
    /// As well as that, while the player is watching the others and no menu or chat has the input.
    virtual void readWhileWatching(const WindowInput& /*input*/, const KeyLabels& /*keys*/) {}
    /// The frame has a scene, and nothing has yet drawn, heard or reported it.
    virtual void prepare(ClientFrame& /*frame*/) {}
    /// What has just been drawn. The scene is null unless that was the player's own view.
    virtual void observe(const Scene* /*scene*/, const MazeRenderer& /*renderer*/) {}
};

} // namespace mazerace::client
