#include "client/ui/screens/HowTo.hpp"

#include "client/features/combat/CombatLook.hpp"
#include "client/features/pickups/PickupsLook.hpp"
#include "client/modes/haunt/HauntLook.hpp"
#include "client/modes/spelunk/SpelunkLook.hpp"
#include "client/render/Sprites.hpp"
#include "client/ui/fight/FightKeys.hpp"
#include "client/ui/flight/FlightSigns.hpp"

namespace mazerace::client {
namespace {

/// Returns where the rule's picture goes.
Float2 drawRule(Canvas& canvas, Box row, const std::string& rule, const char* detail) {
    const Float2 icon = cutLeft(row, 76, 4).centre();
    canvas.text(rule, leftOf(row) - Float2(0, 12), {21, ink::bright, Align::Left, row.width});
    canvas.text(detail, leftOf(row) + Float2(0, 14), {18, ink::faint, Align::Left, row.width});
    return icon;
}

void drawControls(Canvas& canvas, Box box, const FightKeys& keys) {
    canvas.rule(cutTop(box, 18, 0).centre(), box.width - 60);
    drawKeyList(canvas, keys.every, shrunk(box, 60, 0));
}

void drawHowToFly(const Page& page, Box box) {
    Canvas& canvas = page.canvas;
    const float seconds = page.ui.seconds();
    Box body = drawSection(canvas, box, "How to fly");
    const auto explain = [&](const char* rule, const char* detail) {
        return drawRule(canvas, cutTop(body, 66, 0), rule, detail);
    };
    const int rank = floored(seconds / 1.5F) % keycardCount;
    canvas.sprite(keycardFrame(rank), explain("Win three keycards", "The arrow points to what is next."), 3);
    canvas.sprite(lockFrame(rank), explain("Pass their doors", "A respawn takes you to the last one."), 3);
    canvas.sprite(artifactFrame(seconds), explain("Fly the artifact out", "The first one out wins."), 2);
    drawShip(canvas, page.settings.livery, explain("No need to aim", "Hold fire to lock on to what is ahead."), 3, 0);
    drawControls(canvas, body, flightKeysOf(page.settings.keys, page.ui.device() == Device::Gamepad));
}

void drawHowToFight(const Page& page, Box box) {
    Canvas& canvas = page.canvas;
    const float seconds = page.ui.seconds();
    Box body = drawSection(canvas, box, "How to play");
    const auto explain = [&](sf::FloatRect picture, const char* rule, const char* detail) {
        canvas.sprite(picture, drawRule(canvas, cutTop(body, 62, 0), rule, detail), 3);
    };
    explain(chestFrame(smoothStep(0.2F, 0.5F, pulse(seconds, 0.25F))), "Bank crystals in the chest",
            "A point each, and more for being first.");
    explain(itemFrame(kind::crystal, seconds), "Or spend them", "On ammunition, or a better weapon.");
    explain(itemFrame(kind::heart, seconds), "A fall costs only time", "You restart with all that you carry.");

    drawControls(canvas, body, fightKeysOf(page.settings.keys, page.ui.device() == Device::Gamepad));
}

void drawHowToRove(const Page& page, Box box) {
    constexpr std::array habits{std::pair("The Chaser", "It follows you."),
                                std::pair("The Ambusher", "It heads for where you are going."),
                                std::pair("The Flanker", "It closes in opposite the Chaser."),
                                std::pair("The Drifter", "It chases from afar, then shies.")};
    Canvas& canvas = page.canvas;
    Box body = drawSection(canvas, box, "How to play");
    const float pitch = body.height / (3 + habits.size());
    const auto explain = [&](sf::FloatRect picture, const std::string& rule, const char* detail) {
        canvas.sprite(picture, drawRule(canvas, cutTop(body, pitch, 0), rule, detail), 3);
    };
    explain(lifeFrame(),
            page.ui.device() == Device::Gamepad ? "Turn with the stick"
                                                : "Turn with " + steeringKeysOf(page.settings.keys),
            "An early turn waits for its opening.");
    explain(dotFrame(), "Eat every dot", "Then the side tunnels lead on.");
    explain(orbFrame(0), "An orb turns the tables", "Each ghost is worth twice the last.");
    for (std::size_t role = 0; role < habits.size(); ++role) {
        explain(ghostIconFrame(static_cast<GhostRole>(role)), habits.at(role).first, habits.at(role).second);
    }
}

void drawHowToRace(const Page& page, Box box) {
    Canvas& canvas = page.canvas;
    const float seconds = page.ui.seconds();
    Box body = drawSection(canvas, box, "How to play");
    const float pitch = body.height / 4;
    const auto explain = [&](const std::string& rule, const char* detail) {
        return drawRule(canvas, cutTop(body, pitch, 0), rule, detail);
    };
    const std::string running =
        page.ui.device() == Device::Gamepad ? "Run with the stick" : "Run with " + steeringKeysOf(page.settings.keys);
    drawRacer(canvas, page.settings.livery, explain(running, "Your torch is all the light there is.") - Float2(0, 8), 3,
              seconds);
    canvas.sprite(coinFrame(seconds), explain("Collect coins to open the exit", "Those nearby glint through walls."),
                  3);
    canvas.sprite(exitFrame(smoothStep(0.2F, 0.5F, pulse(seconds, 0.25F))),
                  explain("Be the first one out", "The green arrow points the way."), 3);
    canvas.sprite(teleporterFrame(seconds), explain("Stand on a teleporter", "A new maze, with coins of its own."), 3);
}

} // namespace

void drawHowToPlay(const Page& page, Box box, const ModeTraits& traits) {
    if (traits.flies()) {
        drawHowToFly(page, box);
    } else if (traits.roves()) {
        drawHowToRove(page, box);
    } else if (traits.armed()) {
        drawHowToFight(page, box);
    } else {
        drawHowToRace(page, box);
    }
}

void drawHowToWatch(const Page& page, Box box) {
    struct Control {
        const char* action;
        const char* keys;
        const char* pad;
    };
    std::vector<Control> controls{{"Camera", "1 to 5", "X"},
                                  {"Racer", "Tab, Shift+Tab", "Shoulders"},
                                  {"Pan the free camera", "WASD, or drag", "Stick"},
                                  {"Zoom", "Wheel, Page Up, Down", "D-pad up, down"}};
    if (page.frame().playback) {
        controls.insert(controls.end(), {{"Pause", "Space", "A"},
                                         {"Skip 5 seconds", "Left, Right", "D-pad left, right"},
                                         {"Single steps", "Comma, full stop", "The same, paused"},
                                         {"Speed", "Up, Down", "D-pad up, down"},
                                         {"Next, previous event", "N, P", "This menu"}});
    }
    Box body = shrunk(drawSection(page.canvas, box, "How to watch"), 10, 0);
    const float pitch = std::min(56.0F, body.height / real(controls.size()));
    for (const Control& control : controls) {
        const Box row = cutTop(body, pitch, 0);
        page.canvas.text(control.action, leftOf(row), {19, ink::plain});
        page.canvas.text(page.ui.device() == Device::Gamepad ? control.pad : control.keys, rightOf(row),
                         {19, coinColour, Align::Right});
    }
}

} // namespace mazerace::client
