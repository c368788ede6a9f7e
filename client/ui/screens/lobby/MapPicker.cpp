#include "client/ui/screens/lobby/MapPicker.hpp"

#include "client/look/LiveryColours.hpp"
#include "client/look/sprites/SpriteBatch.hpp"
#include "common/text/Clusters.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace mazerace::client {
namespace {

constexpr auto mapRowLabel = "Map";
constexpr auto noMapLabel = "Generated mazes";
constexpr float mapArrowWidth = 30;

std::vector<std::string> mapChoices(const std::vector<std::string>& names) {
    std::vector<std::string> choices{""};
    for (const std::string& name : names) {
        if (std::ranges::count(choices, name) == 0) {
            choices.push_back(name);
        }
    }
    return choices;
}

/// A map may have any name, even that of a button.
std::string labelOfMap(const std::string& map) {
    return map.empty() ? noMapLabel : "Map " + map;
}

/// A long one is written smaller, and then loses its middle, since names often differ only at the end.
void drawMapName(Canvas& canvas, const std::string& map, Float2 at, TextStyle style) {
    std::string name = map.empty() ? noMapLabel : map;
    while (style.size > 13 && canvas.widthOf(name, style.size) > style.maxWidth) {
        style.size -= 2;
    }
    const std::vector<std::string_view> whole = text::clustersOf(map);
    for (std::size_t half = whole.size() / 2; half > 1 && canvas.widthOf(name, style.size) > style.maxWidth;) {
        --half;
        name = text::joined(std::span(whole).first(half)) + "…" + text::joined(std::span(whole).last(half));
    }
    canvas.text(name, at, style);
}

int mapStepWanted(Ui& ui, WidgetState touch, Box value) {
    const float x = ui.pointer().x;
    if ((touch.clicked && x >= value.left && x < value.left + mapArrowWidth) ||
        (touch.focused && ui.take(Command::Kind::Left))) {
        return -1;
    }
    return (touch.clicked && x > value.right() - mapArrowWidth) || (touch.focused && ui.take(Command::Kind::Right)) ? 1
                                                                                                                    : 0;
}

} // namespace

void MapPicker::showRow(Ui& ui, Box box, std::string& map, const std::vector<std::string>& names, bool enabled) {
    Canvas& canvas = ui.canvas();
    if (std::exchange(m_returning, false) && enabled) {
        ui.focus(mapRowLabel);
    }
    const WidgetState touch = enabled ? ui.touch(mapRowLabel, box) : WidgetState{};
    drawPlate(canvas, box, touch);
    canvas.text(mapRowLabel, leftOf(box, 16), {21, touch.focused ? ink::bright : ink::plain});

    // It lines up with the other rows, unless a name needs the room. Then it keeps that width for all of them.
    const float usual = box.width * 0.56F - 10;
    const bool wide =
        std::ranges::any_of(names, [&](const std::string& name) { return canvas.widthOf(name, 17) > usual - 50; });
    cutRight(box, 10, 0);
    const Box value = cutRight(box, wide ? box.width - 66 : usual);
    drawMapName(canvas, map, value.centre(), {21, ink::bright, Align::Centre, value.width - (enabled ? 50.0F : 0.0F)});
    if (!enabled) {
        return;
    }
    const Rgba arrows = touch.focused ? coinColour : ink::brass;
    canvas.star(leftOf(value, 14), 8, 3, 0.5F, arrows, -0.25F);
    canvas.star(rightOf(value, 14), 8, 3, 0.5F, arrows, 0.25F);

    if (const int step = mapStepWanted(ui, touch, value); step != 0) {
        const std::vector<std::string> choices = mapChoices(names);
        const auto index = std::ranges::find(choices, map) - choices.begin() + step + std::ssize(choices);
        map = choices.at(static_cast<std::size_t>(index) % choices.size());
        ui.play(MenuSound::Move);
    } else if (touch.pressed) {
        m_open = true;
        m_list = {};
        ui.play(MenuSound::Accept);
    }
}

void MapPicker::showList(Ui& ui, std::string& map, const std::vector<std::string>& names, const std::string& note) {
    Canvas& canvas = ui.canvas();
    Box body = openPanel(ui, {Screen::Maps, labelOfMap(map), "Choose a map", {760, 590}});
    const Box back = shrunk(cutBottom(body, buttonHeight), 240, 0);
    drawParagraph(canvas, cutBottom(body, 48), capitalised(note), 17, ink::faint);

    const std::vector<std::string> choices = mapChoices(names);
    std::vector<std::string> labels;
    std::ranges::transform(choices, std::back_inserter(labels), labelOfMap);
    const auto pressed = m_list.show(ui, body, rowHeight, labels, [&](std::size_t index, Box row) {
        const bool chosen = choices[index] == map;
        const Box sign = cutLeft(row, 40, 0);
        if (chosen) {
            canvas.sprite(coinFrame(0), sign.centre(), 2);
        }
        drawMapName(canvas, choices[index], leftOf(row),
                    {21, chosen ? coinColour : ink::bright, Align::Left, row.width - 12});
    });
    if (pressed) {
        map = choices[*pressed];
    }
    if (backButton(ui, "Back", back) || pressed) {
        m_open = false;
        m_returning = true;
    }
}

} // namespace mazerace::client
