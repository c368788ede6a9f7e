#include "tests/modes/client/sprint/SprintClient.hpp"

#include "client/features/pickups/PickupSounds.hpp"
#include "client/ui/ModeUi.hpp"
#include "client/ui/hud/ModeHud.hpp"
#include "tests/modes/common/sprint/SprintMode.hpp"

#include <nlohmann/json.hpp>

namespace mazerace::client {
namespace {

class SprintHud final : public ModeHud {
public:
    void advance(const Scene& scene, const std::vector<SceneEvent>& /*events*/, float elapsed) override {
        m_stamina.advance(real(scene.view.own.read<Stamina>().ticksLeft) / Stamina::full, elapsed);
    }

    void draw(const HudView& view) const override {
        m_stamina.draw(view.canvas, view.fadeOver({hudMargin, hudMargin, 200, 20}), flaskColour);
    }

private:
    Gauge m_stamina;
};

} // namespace

const ModeUi& sprintUi() {
    static const ModeUi ui{
        .makeHud = []() -> std::unique_ptr<ModeHud> { return std::make_unique<SprintHud>(); },
        .report = [](nlohmann::ordered_json& line,
                     const Scene& scene) { line["stamina"] = scene.view.own.read<Stamina>().ticksLeft; }};
    return ui;
}

const ModeSounds& sprintSounds() {
    static const ModeSounds sounds = pickupSounds().add({.events = {{event::flaskDrunk, {"heal"}}}});
    return sounds;
}

} // namespace mazerace::client
