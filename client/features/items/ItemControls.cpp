#include "client/features/items/ItemControls.hpp"

#include "client/core/watch/RacerViewpoint.hpp"
#include "common/features/items/Components.hpp"

namespace mazerace::client {
namespace {

bool pressesItemButton(const WindowInput& input, const KeyLabels& keys) {
    return std::ranges::any_of(input.commands, [&](const Command& command) {
        return !command.repeated &&
               asksFor(*keys.settings, command.device == Device::Gamepad ? "heal" : "fire", command);
    });
}

bool turnsWheel(const Command& command) {
    return command.device == Device::Mouse &&
           (command.kind == Command::Kind::ScrollUp || command.kind == Command::Kind::ScrollDown);
}

bool pressesWatchButton(const WindowInput& input, const KeyLabels& keys) {
    return std::ranges::any_of(input.commands, [&](const Command& command) {
        return command.device == Device::Gamepad ? asksFor(*keys.settings, "ammo", command)
                                                 : command.kind == Command::Kind::Next;
    });
}

} // namespace

std::optional<HandsWanted> ItemControls::read(const WindowInput& input, const KeyLabels& keys, bool inPlay) {
    m_keys.labels = keys;
    const bool pulled = !std::exchange(m_padTrigger, input.padTrigger) && input.padTrigger;
    if (!inPlay) {
        m_pressed = false;
        return std::nullopt;
    }
    m_watching = m_keys.mayWatch && pressesWatchButton(input, keys);
    m_pressed =
        m_pressed || pulled || pressesItemButton(input, keys) || std::ranges::any_of(input.commands, turnsWheel);
    HandsWanted wanted;
    if (!m_tooSoon && std::exchange(m_pressed, false)) {
        wanted.orders.push_back({verb::use});
    }
    return wanted;
}

void ItemControls::readWhileWatching(const WindowInput& input, const KeyLabels& keys) {
    m_watching = m_watching && !pressesItemButton(input, keys);
}

void ItemControls::prepare(ClientFrame& frame) {
    Scene& scene = *frame.scene;
    const auto pocket = scene.view.own.read<items::Pocket>();
    const bool heldUp = pocket.item == items::Kind::Rolling || scene.self.stunned || scene.travel;
    m_tooSoon = pocket.readyAt != 0 || (pocket.item != items::Kind::None && !scene.finished && heldUp);

    m_keys.mayWatch = scene.self.flying && frame.spectatorScene;
    m_watching = m_watching && m_keys.mayWatch;
    scene.view.own.set(m_keys);
    if (m_watching) {
        frame.hint = itemKeyOf(m_keys.labels) + " flies your wisp again";
    } else {
        fly(frame);
    }
}

/// The window watches whenever a frame has a showing, so the wisp takes what it needs from that and drops it.
void ItemControls::fly(ClientFrame& frame) {
    Scene& scene = *frame.scene;
    if (m_keys.mayWatch) {
        showWholeMaze(scene, *frame.spectatorScene);
        frame.spectatorScene.reset();
        m_wholeMaze = scene.maze;
    } else if (!scene.finished) {
        m_wholeMaze.reset();
    } else if (m_wholeMaze && scene.phase == Scene::Phase::FloorOver) {
        scene.maze = m_wholeMaze;
    }
}

} // namespace mazerace::client
