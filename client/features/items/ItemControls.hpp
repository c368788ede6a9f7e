// The item button, and a wisp's choice between flying and watching. A press that comes too soon waits until it can
// work.
#pragma once

#include "client/ui/input/PlayerController.hpp"

namespace mazerace::client {

/// What only the player's own window knows. ItemControls puts it among the own components of the scene's view.
struct OwnKeys {
    static constexpr Declaration declaration{.name = "keys", .scope = Declaration::Scope::View};

    KeyLabels labels;
    bool mayWatch = false;

    static void fields(FieldVisitor& /*visit*/) {}
    friend bool operator==(const OwnKeys&, const OwnKeys&) = default;
};

/// A race has no use for a gamepad's buttons for healing and ammunition, so they use the item and watch.
inline std::string itemKeyOf(const KeyLabels& keys) {
    return keys.either(keys.of("fire"), keys.of("heal"));
}

inline std::string watchKeyOf(const KeyLabels& keys) {
    return keys.either("Tab", keys.of("ammo"));
}

class ItemControls : public PlayerController {
public:
    std::optional<HandsWanted> read(const WindowInput& input, const KeyLabels& keys, bool inPlay) override;
    void readWhileWatching(const WindowInput& input, const KeyLabels& keys) override;
    void prepare(ClientFrame& frame) override;

private:
    void fly(ClientFrame& frame);

    OwnKeys m_keys;
    bool m_padTrigger = false;
    bool m_pressed = false; ///< And not yet sent.
    bool m_tooSoon = false;
    bool m_watching = false;
    std::shared_ptr<const KnownMaze> m_wholeMaze; ///< The one flown over last, until the next floor.
};

} // namespace mazerace::client
