#include "client/ui/screens/menus/HelpPanel.hpp"

#include "client/look/sprites/SpriteBatch.hpp"

namespace mazerace::client {

std::vector<Float2> drawHowTo(const Page& page, Box box, const char* heading, const std::vector<HowToRule>& rules,
                              float pitch, std::span<const Canvas::Hint> keys) {
    Canvas& canvas = page.canvas;
    Box body = drawSection(canvas, box, heading);
    pitch = keys.empty() ? body.height / real(rules.size()) : pitch;
    std::vector<Float2> places;
    for (const HowToRule& rule : rules) {
        Box row = cutTop(body, pitch, 0);
        canvas.sprite(rule.picture, places.emplace_back(cutLeft(row, 76, 4).centre()), rule.zoom);
        canvas.text(rule.text, leftOf(row) - Float2(0, 12), {21, ink::bright, Align::Left, row.width});
        canvas.text(rule.detail, leftOf(row) + Float2(0, 14), {18, ink::faint, Align::Left, row.width});
    }
    if (!keys.empty()) {
        canvas.rule(cutTop(body, 18, 0).centre(), body.width - 60);
        drawKeyList(canvas, keys, shrunk(body, 60, 0));
    }
    return places;
}

void drawHowToRun(const Page& page, Box box, std::vector<HowToRule> more) {
    more.insert(
        more.begin(),
        {{{}, "Run with " + keysOf(page).steering("the stick"), "Your torch is all the light there is."},
         {coinFrame(page.ui.seconds()), "Collect coins to open the exit", "Those nearby glint through walls."}});
    const Float2 first = drawHowTo(page, box, "How to play", more).front();
    drawRacer(page.canvas, page.settings.livery, first - Float2(0, 8), 3, page.ui.seconds());
}

void drawHowToWatch(const Page& page, Box box) {
    struct Control {
        const char* action;
        std::string keys;
        std::string pad;
    };
    const KeyLabels keys = keysOf(page);
    const Legend& legend = page.ui.legend();
    std::vector<Control> controls{{"Camera", "1 to 5", legend.button("x")},
                                  {"Racer", "Tab, Shift+Tab", legend.button("rb") + ", " + legend.button("lb")},
                                  {"Pan the free camera", keys.steering("", "") + ", or drag", "Stick"},
                                  {"Zoom", "Wheel, Page Up, Down", "D-pad up, down"}};
    if (page.frame().playback) {
        controls.insert(controls.end(),
                        {{"Pause", "Space", legend.button("a")},
                         {"Skip 5 seconds", "Left, Right", "D-pad left, right"},
                         {"Single steps", legend.key("comma") + " and " + legend.key("period"), "The same, paused"},
                         {"Speed", "Up, Down", "D-pad up, down"},
                         {"Next, previous event", legend.key("n") + ", " + legend.key("p"), "This menu"}});
    }
    Box body = shrunk(drawSection(page.canvas, box, "How to watch"), 10, 0);
    const float pitch = std::min(56.0F, body.height / real(controls.size()));
    for (const Control& control : controls) {
        const Box row = cutTop(body, pitch, 0);
        page.canvas.text(control.action, leftOf(row), {19, ink::plain});
        page.canvas.text(keys.either(control.keys, control.pad), rightOf(row), {19, coinColour, Align::Right});
    }
}

void drawKeycap(Canvas& canvas, std::string_view key, Box& row, Align end, float gap, float opacity) {
    constexpr float textSize = 15;
    if (key.empty()) {
        return;
    }
    const float width = std::clamp(canvas.widthOf(key, textSize) + 11, 20.0F, 112.0F);
    const Float2 left = leftOf(end == Align::Left ? cutLeft(row, width, gap) : cutRight(row, width, gap));
    const Box cap{left.x, left.y - 10, width, 18};
    canvas.rectangle({cap.left, cap.bottom(), cap.width, 2}, faded(ink::brass, opacity));
    canvas.rectangle(cap, faded(ink::plain, opacity));
    canvas.text(key, cap.centre(), {textSize, faded(ink::night, 2.5F * opacity), Align::Centre, cap.width});
}

void drawKeyList(Canvas& canvas, std::span<const Canvas::Hint> hints, Box box, float opacity) {
    const float pitch = box.height / real(hints.size());
    for (const Canvas::Hint& hint : hints) {
        Box row = cutTop(box, pitch, 0);
        canvas.text(hint.action, leftOf(row), {17, faded(ink::plain, opacity)});
        drawKeycap(canvas, hint.key, row, Align::Right, 0, opacity);
    }
}

} // namespace mazerace::client
