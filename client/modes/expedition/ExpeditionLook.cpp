// How an expedition looks: its sealed chest, and what is done with its loot.
#include "client/features/combat/CombatLook.hpp"
#include "client/features/pickups/PickupsLook.hpp"
#include "client/modes/expedition/ExpeditionClient.hpp"
#include "common/modes/expedition/Inventory.hpp"

namespace mazerace::client {
namespace {

constexpr Rgba sealColour = solidColour(0xff64c0);

void drawSealedChest(SpriteBatch& sprites, const DrawnThing& chest) {
    drawChest(sprites, chest);
    sprites.add({chest.at.y, chest.at, gearSheet.cell(1, 48, 32), faded(chest.tint(), chest.progress)});
    sprites.addHalo(chest.at, 22,
                    faded(sealColour, chest.opacity * chest.progress * (0.25F + 0.2F * pulse(chest.seconds(), 0.5F))));
}

void addLootSparks(Effects& effects, const Event& event, Float2 feet) {
    const Float2 body = feet + Float2(0, -4);
    if (event.kind == event::itemTaken && event.amount == kind::heart) {
        effects.sparks.burst(body, {heartColour, 2, 55, 30, 0.6F}, 16);
    } else if (event.kind == event::itemTaken || event.kind == event::weaponUpgraded) {
        const Weapon upgraded = std::min(static_cast<Weapon>(event.amount), lastOf(Weapon{}));
        const Weapon weapon =
            event.kind == event::itemTaken ? expedition::weaponOf(event.amount).value_or(Weapon::Pistol) : upgraded;
        effects.sparks.burst(body, {weaponColour(weapon), 4, 85, 60, 0.9F}, 34);
        effects.ripples.push_back({feet, coinColour, 28, 0.6F});
    }
}

class LootLayer : public Layer {
public:
    void advance(const LayerInput& input, LayerOutput& output) override {
        m_sealed = Guardian::of(input.view.stage).lives() ? 1 : approach(m_sealed, 0, input.elapsed / 0.7F);
        for (const SceneThing& shown : input.things) {
            if (shown.thing.kind == kind::exit) {
                output.progress[shown.id()] = m_sealed;
            }
        }
        for (const SceneEvent& shown : input.events) {
            if (shown.self) {
                addLootSparks(output.effects, shown.event, real(output.actors.front().racer.feet));
            }
        }
    }

private:
    float m_sealed = 0;
};

const ModeLook expeditionModeLook{
    .features = {&pickupsLook, &combatLook},
    .own = {{{kind::exit, coinColour, 42, drawSealedChest}},
            {{event::coinTaken, 20, {crystalColour, 2, 60, 30, 0.7F}, 17, 0.4F},
             {event::ammoMade, 22, {crystalColour, 18, -75, 0, 0.5F}, 0, 0, 0, EventLook::Shown::ToOwner}},
            {makeLayer<LootLayer>}},
    .stunFells = true,
    .words = {.events = {{event::stunned, "falls", "has fallen", ink::alarm},
                         {event::finished, "reaches the chest", "reached the chest", exitColour}},
              .coinsCell = [](int coins) { return Label{std::to_string(coins), crystalColour}; },
              .coinsCaption = [](int coins) { return fmt::format("{} carried", coins); },
              .finishCaption = [](const SceneStanding& row) { return fmt::format("banked {}", row.coins); },
              .finishingCaption = "nearing the chest"}};

} // namespace

const ModeLook& expeditionLook() {
    return expeditionModeLook;
}

} // namespace mazerace::client
