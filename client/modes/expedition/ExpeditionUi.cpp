#include "client/modes/expedition/ExpeditionUi.hpp"

#include "client/features/combat/CombatLook.hpp"
#include "client/features/combat/CombatUi.hpp"
#include "client/features/pickups/PickupsLook.hpp"
#include "client/ui/screens/menus/HelpPanel.hpp"
#include "common/modes/expedition/Inventory.hpp"

namespace mazerace::client {
namespace {

/// A gamepad has one button for dropping: the weapon in hand, or else what is in the last slot that has anything.
std::uint8_t slotToDrop(const Fighter& fighter) {
    std::size_t chosen = 0;
    for (std::size_t index = 0; index < Kit::slotCount; ++index) {
        const Slot& slot = fighter.kit.slots.at(index);
        if (slot.count > 0) {
            chosen = index;
            if (expedition::weaponOf(slot.item) == fighter.gun.weapon) {
                break;
            }
        }
    }
    return static_cast<std::uint8_t>(chosen);
}

Order inventoryOrderOf(const Command& command, const Settings& settings, const Fighter& fighter) {
    using Kind = Command::Kind;
    for (const auto& [action, verb] : {std::pair("weapon", verb::nextWeapon), std::pair("heal", verb::heal),
                                       std::pair("ammo", verb::makeAmmo), std::pair("upgrade", verb::upgrade)}) {
        if (asksFor(settings, action, command)) {
            return {verb};
        }
    }
    if (isBound(settings.buttons, "respawn", command.button)) {
        return {verb::drop, slotToDrop(fighter)};
    }
    if (command.device == Device::Mouse && (command.kind == Kind::ScrollUp || command.kind == Kind::ScrollDown)) {
        return {verb::nextWeapon};
    }
    const int slot = command.key.size() == 1 ? command.key.front() - '1' : -1;
    if (slot < 0 || std::cmp_greater_equal(slot, Kit::slotCount) || isTaken(settings.keys, command.key)) {
        return {};
    }
    return {command.shifted ? verb::drop : verb::use, static_cast<std::uint8_t>(slot)};
}

std::string expeditionBriefing(const Scene& scene) {
    return Guardian::of(scene.view.stage).lives() ? "Wake the Beast, slay it, and reach the chest"
                                                  : "Carry crystals to the chest";
}

void drawCrystalsCarried(Canvas& canvas, const SceneStanding& row, Box& line, Label& score) {
    if (score.text.empty()) {
        score = {std::to_string(row.coins), crystalColour};
        canvas.sprite(itemFrame(kind::crystal, 0), rightOf(cutRight(line, 17, 0), 14), 1.4F);
    }
}

void drawGuardianPanel(Canvas& canvas, const SpectatorScene& spectatorScene, Box& side) {
    if (const Guardian guardian = Guardian::of(spectatorScene.view.stage); guardian.awake()) {
        drawBossBar(canvas, cutTop(side, 50), kind::beast, {real(guardian.healthPerMille) / 1000});
    }
}

std::string lostStory(const ResultsView& results, const ResultRow& /*own*/, bool others) {
    return fmt::format("The torch burned down on level {}, with the chest still somewhere ahead. {} What you carried "
                       "stays in the dark, for whoever comes next.",
                       results.floor, others ? "Others got there without you." : "Nobody reached it in time.");
}

void drawExpeditionHowTo(const Page& page, Box box) {
    const float seconds = page.ui.seconds();
    const float opened = smoothStep(0.2F, 0.5F, pulse(seconds, 0.25F));
    drawHowTo(page, box, "How to play",
              {{chestFrame(opened), "Bank crystals in the chest", "A point each, and more for being first."},
               {itemFrame(kind::crystal, seconds), "Or spend them", "On ammunition, or a better weapon."},
               {itemFrame(kind::heart, seconds), "A fall costs only time", "You restart with all that you carry."}},
              62, expeditionHints(keysOf(page)));
}

void reportExpedition(nlohmann::ordered_json& line, const Scene& scene) {
    using Json = nlohmann::ordered_json;
    const auto fighter = scene.view.own.read<Fighter>();
    reportCombat(line, scene);
    line["ammo"] = fighter.ammo;
    line["weapon"] = nameOf(fighter.gun.weapon);
    line["grade"] = fighter.kit.gradeOf(fighter.gun.weapon);
    line["slots"] = Json::array();
    for (const Slot& slot : fighter.kit.slots) {
        line["slots"].push_back(slot.count > 0 ? Json{{"item", typeOf(slot.item).name}, {"count", slot.count}}
                                               : Json());
    }
    line["banked"] = fighter.kit.banked;
    line["spent"] = fighter.kit.spent;
}

} // namespace

std::vector<Canvas::Hint> expeditionHints(const KeyLabels& keys) {
    std::vector<Canvas::Hint> hints =
        combatHints(keys, {{keys.either("Wheel, " + keys.of("weapon"), keys.of("weapon")), "Next weapon"},
                           {keys.of("heal"), "Heal"},
                           {keys.of("ammo"), "Make ammo"},
                           {keys.of("upgrade"), "Upgrade"},
                           {keys.either("1 to 6", ""), "Use a slot"},
                           {keys.either("Shift+1 to 6", keys.of("respawn")), "Drop"}});
    std::erase_if(hints, [](const Canvas::Hint& hint) { return hint.key.empty(); });
    return hints;
}

const ModeUi& expeditionUi() {
    static const ModeUi ui{
        .makeHud = makeExpeditionHud,
        .makeController = [] { return makeAimControls({inventoryOrderOf, expedition::objectionTo}); },
        .hudFooter = combatHudFooter,
        .briefing = expeditionBriefing,
        .finishBanner = [](const Scene& scene) { return countText(scene.coins, "crystal") + " banked"; },
        .drawStanding = drawCrystalsCarried,
        .drawWatchRow = drawHealthUnderName,
        .drawWatchPanel = drawGuardianPanel,
        .judgesRoutes = false, // A detour is for loot or a fight, and no mistake.
        .endingPicture = expeditionEnding,
        .failureStory = lostStory,
        .drawHowTo = drawExpeditionHowTo,
        .howToHeight = 532,
        .report = reportExpedition};
    return ui;
}

} // namespace mazerace::client
