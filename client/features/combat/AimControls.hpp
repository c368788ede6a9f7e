// Turns the devices into an armed player's aim, trigger and orders. The aim follows whichever device aimed last.
#pragma once

#include "client/features/combat/CombatScene.hpp"
#include "client/ui/input/PlayerController.hpp"

namespace mazerace::client {

/// What only the player's own window knows. AimControls puts it among the own components of the scene's view.
struct OwnAim {
    static constexpr Declaration declaration{.name = "aim", .scope = Declaration::Scope::View};

    float angle = 0;               ///< Radians, clockwise from the right.
    bool active = false;           ///< No menu has the input.
    std::optional<Float2> pointer; ///< In the window's pixels, if the mouse aims.
    KeyLabels keys;
    std::string_view objection; ///< To an order that has just been given.

    static void fields(FieldVisitor& /*visit*/) {}
    friend bool operator==(const OwnAim&, const OwnAim&) = default;
};

class AimControls : public PlayerController {
public:
    struct Scheme {
        Order (*orderOf)(const Command&, const Settings&, const Fighter&) = nullptr;
        std::string_view (*objectionTo)(const Fighter&, Order) = nullptr;
        /// With this, a racer that no device aims fires ahead, and while the trigger is held it keeps to an enemy
        /// there.
        float (*headingOf)(const SceneRacer&) = nullptr;
    };

    /// The player as last drawn. Places are in the window's pixels.
    struct Stance {
        Float2 feet;
        Fighter fighter;
        bool free = true; ///< Not waiting for the start, nor fallen.
        float heading = 0;
        std::vector<Float2> targets; ///< The enemies that can be seen.
    };

    explicit AimControls(Scheme scheme) : m_scheme(scheme) {}

    MouseLayout mouseLayout() const override;
    std::optional<HandsWanted> read(const WindowInput& input, const KeyLabels& keys, bool inPlay) override;
    void prepare(ClientFrame& frame) override;
    void observe(const Scene* scene, const MazeRenderer& renderer) override;

    std::optional<Stance> stance; ///< Empty once there is nothing more to do on the floor.

private:
    void chooseDevice(const WindowInput& input, Device lastUsed);
    void takeAim(const WindowInput& input, bool firing);

    Scheme m_scheme;
    OwnAim m_aim;
    OwnShots m_shots;
    std::optional<bool> m_byMouse;
    bool m_keyHeld = false;
    bool m_mayFire = false; ///< A trigger that is held as a menu closes must be pulled afresh.
    bool m_locked = false;
    float m_sinceMouse = 0;
    float m_sinceWheel = 60;
};

} // namespace mazerace::client
