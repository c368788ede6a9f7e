#include "client/modes/race/RaceClient.hpp"
#include "client/modes/race/TutorialScene.hpp"
#include "client/ui/input/PlayerController.hpp"
#include "client/ui/screens/HowTo.hpp"

namespace mazerace::client {
namespace {

void drawRaceHowTo(const Page& page, Box box) {
    const float opened = smoothStep(0.2F, 0.5F, pulse(page.ui.seconds(), 0.25F));
    drawHowToRun(page, box,
                 {{exitFrame(opened), "Be the first one out", "The green arrow points the way."},
                  {teleporterFrame(page.ui.seconds()), "Stand on a teleporter", "A new maze, with coins of its own."}});
}

struct TutorialController final : PlayerController {
    void prepare(Frame& frame) override {
        // Its one floor is also its last, but it should show the exit that most floors have, not the chest.
        frame.scene->view.stage.floorCount = 0;
        frame.hint = tutorialHint(*frame.scene, {});
    }
};

} // namespace

const ModeUi& raceUi() {
    static const ModeUi ui{.drawHowTo = drawRaceHowTo};
    return ui;
}

const ModeUi& tutorialUi() {
    static const ModeUi ui{
        .makeController = []() -> std::unique_ptr<PlayerController> { return std::make_unique<TutorialController>(); },
        .drawHowTo = drawRaceHowTo};
    return ui;
}

} // namespace mazerace::client
