#include "client/ui/screens/PauseMenu.hpp"

#include "client/core/watch/ReplayPlayer.hpp"
#include "client/render/Sprites.hpp"
#include "client/ui/Wording.hpp"
#include "client/ui/fight/FightKeys.hpp"
#include "client/ui/screens/LobbyPage.hpp"
#include "client/ui/screens/Timeline.hpp"

namespace mazerace::client {
namespace {

const ModeTraits& traitsOfRoom(const Frame& frame) {
    return frame.scene ? *frame.scene->traits : traitsOf(frame.lobby.options.mode);
}

/// Returns where the rule's picture goes.
Float2 drawRule(Canvas& canvas, Box row, const std::string& rule, const char* detail) {
    const Float2 icon = cutLeft(row, 76, 4).centre();
    canvas.text(rule, leftOf(row) - Float2(0, 12), {21, ink::bright, Align::Left, row.width});
    canvas.text(detail, leftOf(row) + Float2(0, 14), {18, ink::faint, Align::Left, row.width});
    return icon;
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
    explain(itemFrame(Thing::Kind::Crystal, seconds), "Or spend them", "On ammunition, or a better weapon.");
    explain(itemFrame(Thing::Kind::Heart, seconds), "A fall costs only time", "You restart with all that you carry.");

    const std::vector<Canvas::Hint> hints = fightKeysOf(page.settings.keys, page.ui.device() == Device::Gamepad).every;
    canvas.rule(cutTop(body, 18, 0).centre(), body.width - 60);
    drawKeyList(canvas, hints, shrunk(body, 60, 0));
}

void drawHowToPlay(const Page& page, Box box) {
    Canvas& canvas = page.canvas;
    const float seconds = page.ui.seconds();
    Box body = drawSection(canvas, box, "How to play");
    const float pitch = body.height / 4;
    const auto explain = [&](const std::string& rule, const char* detail) {
        return drawRule(canvas, cutTop(body, pitch, 0), rule, detail);
    };
    std::string keys;
    for (const char* action : {"up", "left", "down", "right"}) {
        keys += " " + capitalised(page.settings.keys[action].at(0));
    }
    const std::string running = page.ui.device() == Device::Gamepad ? "Run with the stick" : "Run with" + keys;
    drawRacer(canvas, page.settings.livery, explain(running, "Your torch is all the light there is.") - Float2(0, 8), 3,
              seconds);
    canvas.sprite(coinFrame(seconds), explain("Collect coins to open the exit", "Those nearby glint through walls."),
                  3);
    canvas.sprite(exitFrame(smoothStep(0.2F, 0.5F, pulse(seconds, 0.25F))),
                  explain("Be the first one out", "The green arrow points the way."), 3);
    canvas.sprite(teleporterFrame(seconds), explain("Stand on a teleporter", "A new maze, with coins of its own."), 3);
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

/// For a gamepad, which has no buttons left for all of these.
void showPlaybackRows(const Page& page, Box& body) {
    const Playback& playback = *page.frame().playback;
    const std::vector<double> speeds(ReplayPlayer::speeds.begin(), ReplayPlayer::speeds.end());
    if (double speed = playback.speed; choice(page.ui, "Speed", cutTop(body, rowHeight, 4), speed, speeds, speedText)) {
        page.wish(wish::SetSpeed{speed});
    }
    const std::string time = clockText(static_cast<float>(std::floor(playback.tick / ticksPerSecond)));
    if (const int step = stepper(page.ui, "Event", cutTop(body, rowHeight, 8), time); step != 0) {
        seekMark(page, step > 0);
    }
}

const char* cautionFor(const Page& page) {
    if (page.frame().playback) {
        return "The replay waits for you.";
    }
    if (page.situation.venue == Venue::Solo && !page.situation.againstGhosts && page.frame().scene &&
        page.frame().scene->traits->saves) {
        return "Leaving or quitting saves this run. Continue takes it up again.";
    }
    if (page.situation.offline()) {
        return "The clock waits for you.";
    }
    if (page.situation.venue == Venue::Hosting && (page.ui.focused() == "Leave" || page.ui.focused() == "Quit")) {
        return "That ends the game for everyone.";
    }
    if (page.frame().status == Status::Watching) {
        return "The match goes on meanwhile.";
    }
    return page.frame().scene ? "The match goes on without you!" : "You are still in the room.";
}

} // namespace

bool PauseMenu::show(const Page& page) {
    if (m_place == Place::Menu) {
        return showMenu(page);
    }
    if (m_place == Place::Players) {
        showMuting(page);
    } else if (m_settings.show(page)) {
        m_place = Place::Menu;
    }
    return false;
}

bool PauseMenu::showMenu(const Page& page) {
    Ui& ui = page.ui;
    const bool offline = page.situation.offline();
    const Frame& frame = page.frame();
    const bool spectating = frame.lobby.spectating;
    const bool watching = spectating || frame.showing;
    const bool fighting = !watching && traitsOfRoom(frame).armed;
    const float entries = 440 + (offline ? 0.0F : 58.0F) + (spectating ? 116.0F : 0.0F);
    const Float2 size(820, frame.playback || fighting ? 532 : entries);
    ui.page("pause", m_firstFocus, size + Float2(20, 20));
    Box whole = page.canvas.centred(size.x, size.y);
    drawMenuHints(ui, cutBottom(whole, 50, 0).centre() + Float2(0, 6), "Resume");
    Box body = shrunk(drawSection(page.canvas, cutLeft(whole, 370), offline ? "Paused" : "Menu"), 14, 6);
    if (watching) {
        drawHowToWatch(page, whole);
    } else if (fighting) {
        drawHowToFight(page, whole);
    } else {
        drawHowToPlay(page, whole);
    }
    drawParagraph(page.canvas, cutTop(body, 58), cautionFor(page), 19, offline ? ink::faint : coinColour);

    const auto entry = [&](const char* label) { return button(ui, label, cutTop(body, 50, 8)); };
    bool resumed = entry("Resume") || ui.takeBack();
    if (frame.playback) {
        showPlaybackRows(page, body);
    }
    if (spectating && entry("Take a seat")) {
        changeSides(page);
        resumed = true;
    }
    if (spectating && page.situation.venue == Venue::Remote && entry("Other rooms")) {
        page.request(protocol::LeaveRoom{});
    }
    if (entry("Settings")) {
        m_place = Place::Settings;
    }
    if (!offline && entry("Mute players")) {
        m_place = Place::Players;
    }
    if (entry("Leave")) {
        page.wish(wish::Leave{});
    }
    if (entry("Quit")) {
        page.wish(wish::Quit{});
    }
    m_firstFocus = ui.focused();
    return resumed;
}

void PauseMenu::showMuting(const Page& page) {
    Box body = openPanel(page.ui, {"players", "Back", "Mute players", {600, 530}});
    page.canvas.text("Choose a player to hide what they say.", cutTop(body, 26).centre(),
                     {19, ink::faint, Align::Centre});
    const Box back = cutBottom(body, buttonHeight, 12);
    showPlayers(page, body, m_players, 40);
    if (backButton(page.ui, "Back", shrunk(back, 150, 0))) {
        m_place = Place::Menu;
    }
}

} // namespace mazerace::client
