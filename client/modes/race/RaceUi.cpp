#include "client/features/items/ItemControls.hpp"
#include "client/features/items/ItemSounds.hpp"
#include "client/features/items/ItemsHud.hpp"
#include "client/features/items/ItemsLook.hpp"
#include "client/features/items/ItemsReveal.hpp"
#include "client/features/pickups/PickupSounds.hpp"
#include "client/modes/race/RaceClient.hpp"
#include "client/modes/race/TutorialScene.hpp"
#include "client/ui/screens/menus/HelpPanel.hpp"
#include "common/modes/race/RaceRules.hpp"

#include <nlohmann/json.hpp>

namespace mazerace::client {
namespace {

void drawRaceHowTo(const Page& page, Box box) {
    const float opened = smoothStep(0.2F, 0.5F, pulse(page.ui.seconds(), 0.25F));
    std::vector<HowToRule> rules{
        {exitFrame(opened), "Be the first one out", "The green arrow points the way."},
        {teleporterFrame(page.ui.seconds()), "Stand on a teleporter", "A new maze, with coins of its own."}};
    if (const ClientFrame& frame = page.frame();
        frame.scene ? items::areOn(frame.scene->view.stage) : frame.lobby.options.items) {
        rules.insert(rules.begin(), {darkCoinFrame(), "A rival’s coin goes dark", "It is back when its ring closes."});
        rules.insert(rules.end(),
                     {{gemFrame(page.ui.seconds()), fmt::format("A gem is worth {} points", items::gemPoints),
                       "Be the first to it, and then finish."},
                      {itemChestFrame(opened), itemKeyOf(keysOf(page)) + " uses your item",
                       "Blue chests open to empty hands."}});
    }
    drawHowToRun(page, box, rules);
}

class RaceHud final : public ItemsHud {
public:
    void drawOverlay(const HudView& view) const override {
        if (race::pointsFactor(view.scene.view.stage) > 1) {
            const Box box = view.fadeOver({view.canvas.size().x / 2 - 66, hudMargin + hudPanelHeight - 3, 132, 22});
            view.canvas.rectangle(box, coinColour);
            view.canvas.text("Double points", box.centre(), {17, ink::night, Align::Centre});
        }
    }
};

void drawWatchedGems(Canvas& canvas, const SpectatorScene& spectatorScene, Box& side) {
    if (items::areOn(spectatorScene.view.stage)) {
        std::vector<SceneStanding> standings;
        std::ranges::transform(spectatorScene.racers, std::back_inserter(standings), &ShownRacer::standing);
        drawGems(canvas, cutTop(side, 40), spectatorScene.view.stage, standings);
    }
}

void reportItems(nlohmann::ordered_json& line, const Scene& scene) {
    const auto pocket = scene.view.own.read<items::Pocket>();
    const bool rolling = pocket.item != items::Kind::None && pocket.readyAt != 0;
    line["item"] = items::nameOf(rolling ? items::Kind::Rolling : pocket.item);
    line["snuffed"] = pocket.snuffedUntil != 0;
    line["wisp"] = scene.self.flying;
}

template <typename Controller>
ModeUi uiWith() {
    return {.makeHud = []() -> std::unique_ptr<ModeHud> { return std::make_unique<RaceHud>(); },
            .makeController = []() -> std::unique_ptr<PlayerController> { return std::make_unique<Controller>(); },
            .drawWatchPanel = drawWatchedGems,
            .retell = retellItems,
            .drawHowTo = drawRaceHowTo,
            .howToHeight = 560,
            .report = reportItems};
}

struct TutorialController final : ItemControls {
    void prepare(ClientFrame& frame) override {
        ItemControls::prepare(frame);
        // Its one floor is also its last, but it should show the exit that most floors have, not the treasure.
        frame.scene->view.stage.floorCount = 0;
        if (const KeyLabels keys = frame.scene->view.own.read<OwnKeys>().labels; frame.hint.empty()) {
            frame.hint = tutorialHint(*frame.scene, {keys.steering("the stick"), itemKeyOf(keys)});
        }
    }
};

} // namespace

const ModeUi& raceUi() {
    static const ModeUi ui = uiWith<ItemControls>();
    return ui;
}

const ModeUi& tutorialUi() {
    static const ModeUi ui = uiWith<TutorialController>();
    return ui;
}

const ModeSounds& raceSounds() {
    static const ModeSounds sounds = pickupSounds().add(itemSounds());
    return sounds;
}

} // namespace mazerace::client
