#include "client/features/combat/AimControls.hpp"

namespace mazerace::client {
namespace {

constexpr float mouseForgottenSeconds = 4; ///< After that, the fire key means that the keyboard is on its own.
constexpr float wheelRestSeconds = 0.15F;  ///< One flick of a wheel is many notches.

/// The angle of the target that is nearest to an aim, if any is near enough.
std::optional<float> lockOn(const AimControls::Stance& stance, float aim) {
    float leastTurn = fullTurn / 12; // Keys give only eight directions, and this leaves no gap between them.
    std::optional<float> found;
    for (const Float2 target : stance.targets) {
        const float angle = std::atan2(target.y - stance.feet.y, target.x - stance.feet.x);
        if (const float turn = std::abs(std::remainder(angle - aim, fullTurn)); turn < leastTurn) {
            leastTurn = turn;
            found = angle;
        }
    }
    return found;
}

} // namespace

MouseLayout AimControls::mouseLayout() const {
    return stance ? MouseLayout{sf::Mouse::Button::Right, sf::Mouse::Button::Middle, stance->feet, false}
                  : MouseLayout{};
}

std::optional<HandsWanted> AimControls::read(const WindowInput& input, const KeyLabels& keys, bool inPlay) {
    const bool triggered = input.mouseTrigger || input.keyTrigger || input.padTrigger;
    chooseDevice(input, keys.device);
    m_sinceWheel += input.elapsed;
    m_aim = {m_aim.angle, stance && inPlay, *m_byMouse ? std::optional(input.pointer) : std::nullopt,
             stance ? keys : KeyLabels{}};
    m_mayFire = (m_mayFire && m_aim.active) || !triggered;
    if (!m_aim.active) {
        return std::nullopt;
    }
    takeAim(input, triggered && m_mayFire);
    HandsWanted wanted{triggered && m_mayFire, rounded(m_aim.angle / fullTurn * angleSteps) & (angleSteps - 1)};
    for (const Command& command : input.commands) {
        const bool wheel = command.device == Device::Mouse &&
                           (command.kind == Command::Kind::ScrollUp || command.kind == Command::Kind::ScrollDown);
        const bool again = command.repeated || (wheel && std::exchange(m_sinceWheel, 0.0F) <= wheelRestSeconds);
        if (const Order order = m_scheme.orderOf(command, *keys.settings, stance->fighter); order.verb != 0 && !again) {
            wanted.orders.push_back(order);
        }
    }
    // The order is sent all the same, since the server may know better by then.
    if (!wanted.orders.empty() && m_scheme.objectionTo != nullptr) {
        m_aim.objection =
            stance->free ? m_scheme.objectionTo(stance->fighter, wanted.orders.front()) : "Not until you can move";
    }
    wanted.refused = !m_aim.objection.empty();
    return wanted;
}

void AimControls::chooseDevice(const WindowInput& input, Device lastUsed) {
    const auto used = [&](Device device) { return std::ranges::count(input.commands, device, &Command::device) > 0; };
    const bool keyPulled = !std::exchange(m_keyHeld, input.keyTrigger) && input.keyTrigger;
    m_sinceMouse += input.elapsed;
    if (used(Device::Mouse) || input.mouseTrigger || (!m_byMouse && lastUsed == Device::Mouse)) {
        m_byMouse = true;
        m_sinceMouse = 0;
    } else if (!m_byMouse || used(Device::Gamepad) || !input.rightStick.neutral() ||
               (keyPulled && m_sinceMouse > mouseForgottenSeconds)) {
        m_byMouse = false;
    }
}

void AimControls::takeAim(const WindowInput& input, bool firing) {
    const Input tilt = input.rightStick.neutral() ? input.steering : input.rightStick;
    const Float2 way = *m_byMouse ? input.pointer - stance->feet : Float2(tilt.x, tilt.y);
    const bool assisted = m_scheme.headingOf != nullptr && !*m_byMouse && input.rightStick.neutral();
    const float atRest = assisted ? stance->heading : m_aim.angle;
    const float ahead = way != Float2() ? std::atan2(way.y, way.x) : atRest;
    const auto lock = assisted && firing ? lockOn(*stance, m_locked ? m_aim.angle : ahead) : std::nullopt;
    m_locked = lock.has_value();
    m_aim.angle = lock.value_or(ahead);
}

void AimControls::prepare(ClientFrame& frame) {
    m_shots.addTo(*frame.scene, frame.events);
    frame.scene->view.own.set(m_aim);
    frame.scene->self.aim = m_aim.angle;
}

void AimControls::observe(const Scene* scene, const MazeRenderer& renderer) {
    stance.reset();
    if (scene == nullptr || scene->finished || scene->phase == Scene::Phase::FloorOver) {
        return;
    }
    stance = {renderer.camera().toWindow(real(scene->self.feet)), scene->view.own.read<Fighter>(),
              scene->phase == Scene::Phase::Racing && !scene->self.stunned,
              m_scheme.headingOf != nullptr ? m_scheme.headingOf(scene->self) : 0};
    for (const SceneEnemy& enemy : combatSceneOf(scene->things).enemies) {
        if (enemy.pose != Pose::Dying && renderer.lit(enemy.feet) > 0.2F) {
            stance->targets.push_back(renderer.camera().toWindow(real(enemy.feet)));
        }
    }
}

} // namespace mazerace::client
