#include "client/modes/spelunk/SpelunkUi.hpp"

#include "client/features/combat/CombatUi.hpp"
#include "client/modes/spelunk/PrizeSymbols.hpp"
#include "client/modes/spelunk/SpelunkHud.hpp"
#include "client/ui/screens/menus/HelpPanel.hpp"

namespace mazerace::client {
namespace {

Order respawnOrderOf(const Command& command, const Settings& settings, const Fighter& /*fighter*/) {
    return asksFor(settings, "respawn", command) ? Order{verb::respawn} : Order{};
}

float headingOfShip(const SceneRacer& racer) {
    return radiansOf(ShipLook::ofRival(racer.detail).heading);
}

/// Those that are not held are dim.
void drawPrizePips(Canvas& canvas, int held, Float2 right, float opacity) {
    constexpr float pitch = coinPipsWidth / (keycardCount + 1);
    for (int rank = 0; rank <= keycardCount; ++rank) {
        drawPrizeSign(canvas, rank, right + Float2(pitch * (real(rank) + 0.5F) - coinPipsWidth, 0), 5,
                      faded(rank < held ? colourOfPrize(rank) : faded(ink::faint, 0.25F), opacity));
    }
}

/// Without the points, which do not decide the places.
void drawPilotStanding(Canvas& canvas, const SceneStanding& row, Box& line, Label& score) {
    if (!row.finishSeconds && !row.away) {
        drawPrizePips(canvas, row.coins, rightOf(cutRight(line, coinPipsWidth, 0), 4), 1);
        score = {};
    }
}

void drawPrizesToWin(Canvas& canvas, Box box) {
    for (int rank = 0; rank <= keycardCount; ++rank) {
        canvas.sprite(prizeFrame(rank), box.centre() + Float2((real(rank) - keycardCount / 2.0F) * 54, 0), 3);
    }
}

std::string sealedStory(const ResultsView& /*results*/, const ResultRow& own, bool others) {
    return fmt::format("The time ran out, and the stone closed over your ship with {} aboard. {}",
                       prizesText(own.coins),
                       others ? "Somewhere above, another pilot is flying into a dawn that you will not see."
                              : "Nobody got out, and the valley still waits for its dawn.");
}

void drawSpelunkHowTo(const Page& page, Box box) {
    const float seconds = page.ui.seconds();
    const int rank = floored(seconds / 1.5F) % keycardCount;
    const std::vector<HowToRule> rules{{keycardFrame(rank), "Win three keycards", "The arrow points to what is next."},
                                       {lockFrame(rank), "Pass their doors", "A respawn takes you to the last one."},
                                       {artifactFrame(seconds), "Fly the artifact out", "The first one out wins.", 2},
                                       {{}, "No need to aim", "Hold fire to lock on to what is ahead."}};
    const Float2 last = drawHowTo(page, box, "How to fly", rules, 66, spelunkHints(keysOf(page))).back();
    drawShip(page.canvas, page.settings.livery, last, 3, 0);
}

void reportSpelunk(nlohmann::ordered_json& line, const Scene& scene) {
    const auto ship = scene.view.own.read<Ship>();
    reportCombat(line, scene);
    line["cards"] = std::min(scene.coins, keycardCount);
    line["artifact"] = scene.coins > keycardCount;
    line["doors_passed"] = ship.doorsPassed;
    line["goal"] = goalName(QuestGoal::of(scene.view));
    line["points"] = scene.ownStanding().points;
    line["thrusting"] = ship.look.thrusting;
    line["bumps"] = ship.look.bumps;
    line["destroyed"] = scene.self.stunned;
}

} // namespace

std::vector<Canvas::Hint> spelunkHints(const KeyLabels& keys) {
    std::vector<Canvas::Hint> hints = combatHints(keys, {{keys.of("respawn"), "Respawn"}});
    hints.insert(hints.begin(), {keys.steering("Left stick"), "Thrust"});
    return hints;
}

void drawShip(Canvas& canvas, int livery, Float2 centre, float zoom, float facing, Rgba light) {
    canvas.sprite(shipFrame(livery, facing, false), centre, zoom, light);
    canvas.sprite(shipFrame(livery, facing, true), centre, zoom, liveryColour(livery) * light);
}

const ModeUi& spelunkUi() {
    static const ModeUi ui{
        .makeHud = []() -> std::unique_ptr<ModeHud> { return std::make_unique<SpelunkHud>(); },
        .makeController = [] { return makeAimControls({.orderOf = respawnOrderOf, .headingOf = headingOfShip}); },
        .hudFooter = combatHudFooter,
        .briefing = [](const Scene&) -> std::string {
            return "Three keycards, three doors, and out with the artifact";
        },
        .headlines = false, // The HUD has bulletins for those.
        .followCaption = "left to follow",
        .menuOrder = {"Respawn", {verb::respawn}},
        .drawStanding = drawPilotStanding,
        .drawCoinPips = drawPrizePips,
        .watchColumns = {122, 56, 6},
        .drawWatchRow = drawHealthUnderName,
        .revealSprites = false,
        .judgesRoutes = false,
        .travelled = "flew",
        .longScores = true,
        .endingPicture = spelunkEnding,
        .failureTitle = "Sealed in the dark",
        .failureStory = sealedStory,
        .drawPortrait = [](Canvas& canvas, int livery, Float2 at,
                           float zoom) { drawShip(canvas, livery, at, zoom, -fullTurn / 4); },
        .drawPreview = drawPrizesToWin,
        .lobbyTip = "Follow the arrow to each keycard and its door, then fly the artifact out.",
        .sizeFormat = "{} rows",
        .sizesByFloor = false,
        .drawHowTo = drawSpelunkHowTo,
        .howToHeight = 532,
        .saveSummary = prizesText,
        .report = reportSpelunk};
    return ui;
}

} // namespace mazerace::client
