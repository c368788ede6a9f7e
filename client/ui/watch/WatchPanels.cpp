#include "client/ui/watch/WatchPanels.hpp"

#include "client/look/words/TextFormat.hpp"
#include "client/ui/watch/ScoreboardPanel.hpp"

namespace mazerace::client {
namespace {

bool showTab(Ui& ui, Box box, std::string_view key, std::string_view label, bool chosen) {
    const bool hovered = ui.device() == Device::Mouse && box.contains(ui.pointer());
    drawPlate(ui.canvas(), box, {chosen, hovered});
    ui.canvas().text(key, leftOf(box, 11), {15, chosen ? coinColour : ink::faint});
    ui.canvas().text(label, rightOf(box, 12), {18, chosen ? ink::bright : ink::plain, Align::Right});
    return hovered && ui.take(Command::Kind::Click);
}

void drawBadges(Canvas& canvas, Box room, const ClientFrame& frame) {
    std::pair<const char*, Rgba> badge{"Live", ink::alarm};
    if (frame.playback) {
        badge = {"Replay", ink::herald};
    } else if (frame.lobby.delayed) {
        badge = {"Delayed", coinColour};
    }
    Box box = cutRight(room, canvas.widthOf(badge.first, 17) + 38);
    canvas.rectangle(shrunk(box, 0, 2), faded(badge.second, 0.16F));
    canvas.disc(cutLeft(box, 28, 0).centre(), 4.5F, badge.second);
    canvas.text(badge.first, leftOf(box), {17, paler(badge.second, 0.4F)});
    if (frame.lobby.spectators > 0) {
        canvas.text(fmt::format("{} watching", frame.lobby.spectators), rightOf(room),
                    {17, ink::plain, Align::Right, room.width});
    }
}

std::string waitingText(const ClientFrame& frame) {
    if (frame.playback || frame.scene) {
        return frame.hint;
    }
    const std::string_view floor = frame.spectatorScene->traits->floorWord;
    if (frame.lobby.delayed && frame.spectatorScene->stalled) {
        return fmt::format("Waiting for this {} to end", floor);
    }
    if (frame.lobby.out) {
        return "You are out. Your points stand.";
    }
    return frame.lobby.spectating ? "" : fmt::format("You join at the next {}", floor);
}

std::string chatHelp(const Page& page) {
    return page.uiState.offline() ? "" : keysOf(page).of("chat") + " chat  ·  ";
}

std::array<std::string, 2> padHelp(const Page& page, CameraKind kind) {
    const Legend& legend = page.ui.legend();
    const std::string first =
        fmt::format("{} camera  ·  {} and {} racer", legend.button("x"), legend.button("lb"), legend.button("rb"));
    if (kind == CameraKind::Free) {
        return {first, "Stick pans  ·  D-pad up and down zoom"};
    }
    if (kind == CameraKind::Split) {
        return {first, "Stick chooses the pane"};
    }
    return {first,
            page.frame().playback ? "D-pad up and down set the speed" : chatHelp(page) + legend.button("b") + " menu"};
}

std::array<std::string, 2> keyHelp(const Page& page, CameraKind kind) {
    switch (kind) {
    case CameraKind::Free:
        return {"Drag or " + keysOf(page).steering("", "") + " pans  ·  Tab finds a racer",
                "Wheel or Page Up and Down zoom"};
    case CameraKind::Split:
        return {"3 or a click chooses the pane", "Tab or a click on a name fills it"};
    default:
        return {"Tab or a click on a name follows", chatHelp(page) + "Esc menu"};
    }
}

} // namespace

BarClicks showWatchBar(const Page& page, Box box, CameraKind chosen) {
    const ModeTraits& traits = *page.frame().spectatorScene->traits;
    const std::array<std::string, cameraKinds> labels{
        fmt::format("Whole {}", hasOneFloor(traits) ? "maze" : traits.floorWord), "Follow", "Split", "Free",
        "Director"};
    Canvas& canvas = page.canvas;
    BarClicks clicks;
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const auto kind = static_cast<CameraKind>(index);
        const Box tab = cutLeft(box, canvas.widthOf(labels.at(index), 18) + 40, 4);
        if (showTab(page.ui, tab, std::to_string(index + 1), labels.at(index), kind == chosen)) {
            clicks.camera = kind;
        }
    }
    clicks.menu = showTab(page.ui, cutRight(box, canvas.widthOf("Menu", 18) + 24, 8), "", "Menu", false);
    drawBadges(canvas, box, page.frame());
    return clicks;
}

void drawFloorClock(Canvas& canvas, Box box, const ClientFrame& frame) {
    const SpectatorScene& spectatorScene = *frame.spectatorScene;
    const mazerace::Stage& stage = spectatorScene.spectatorView->stage;
    const bool over = spectatorScene.phase == Scene::Phase::FloorOver;
    const bool urgent = spectatorScene.phase == Scene::Phase::Racing && spectatorScene.secondsLeft <= 10;
    canvas.panel(box, urgent ? ink::alarm : ink::brass);
    box = shrunk(box, 14, 8);
    const Box clock = cutRight(box, 104, 0);
    canvas.text(over ? "Results" : clockText(spectatorScene.secondsLeft), rightOf(clock),
                {over ? 28.0F : 38.0F, urgent ? ink::alarm : ink::bright, Align::Right});
    const bool alone = hasOneFloor(*spectatorScene.traits);
    canvas.text(floorText(*spectatorScene.traits, stage.floor, stage.floorCount),
                leftOf(alone ? box : cutTop(box, 26, 0)), {20, coinColour, Align::Left, box.width});
    if (alone) {
        return;
    }
    const bool allOut = std::ranges::all_of(spectatorScene.racers, [](const ShownRacer& racer) {
        return racer.standing.lives && (racer.standing.lives == 0 || racer.standing.away);
    });
    const bool more = frame.floorResults && !stage.isLastFloor() && !allOut && !spectatorScene.stalled &&
                      frame.floorResults->secondsLeft > 0;
    canvas.text(more ? fmt::format("Next {} in {}", spectatorScene.traits->floorWord,
                                   clockText(frame.floorResults->secondsLeft))
                     : placeName(*spectatorScene.traits, stage.floor, stage.theme, spectatorScene.map),
                leftOf(box), {17, ink::plain, Align::Left, box.width});
}

void drawWaitingBanner(Canvas& canvas, Box picture, const ClientFrame& frame) {
    if (frame.scoreboard && frame.spectatorScene->stalled) {
        const Box box =
            shrunk(picture, std::max(8.0F, picture.width / 2 - 290), std::max(8.0F, picture.height / 2 - 200));
        drawScoreboardPanel(canvas, box, frame);
    } else if (const std::string text = waitingText(frame); !text.empty()) {
        const float width = canvas.widthOf(text, 19) + 36;
        const Box box{picture.centre().x - width / 2, picture.bottom() - 38, width, 34};
        canvas.panel(box, ink::herald, 0.92F);
        canvas.text(text, box.centre(), {19, ink::bright, Align::Centre});
    }
}

void drawWatchHelp(const Page& page, Box box, CameraKind kind) {
    const bool pad = page.ui.device() == Device::Gamepad;
    for (const std::string& line : pad ? padHelp(page, kind) : keyHelp(page, kind)) {
        page.canvas.text(line, cutTop(box, watchHelpHeight / 2, 0).centre(),
                         {15, ink::faint, Align::Centre, box.width});
    }
}

} // namespace mazerace::client
