#include "client/ui/widgets/Widgets.hpp"

#include "client/look/LiveryColours.hpp"
#include "client/look/sprites/SpriteBatch.hpp"
#include "client/ui/widgets/EditedLine.hpp"

#include <fmt/core.h>

#include <utility>

namespace mazerace::client {
namespace {

using Kind = Command::Kind;

constexpr float textSize = 21;

/// Draws the plate and the label, and returns the part that is left for the value.
Box drawRow(Canvas& canvas, const std::string& label, Box box, WidgetState touch) {
    drawPlate(canvas, box, touch);
    const Box name = cutLeft(box, box.width * 0.44F, 0);
    canvas.text(label, leftOf(name, 16), {textSize, touch.focused ? ink::bright : ink::plain, Align::Left, name.width});
    box.width -= 10;
    return box;
}

int takeSideways(Ui& ui, WidgetState touch) {
    if (touch.focused && ui.take(Kind::Left)) {
        return -1;
    }
    return touch.focused && ui.take(Kind::Right) ? 1 : 0;
}

void drawKeyboardIcon(Canvas& canvas, Float2 centre, Rgba colour) {
    canvas.rectangle({centre.x - 11, centre.y - 7, 22, 15}, colour);
    for (const float x : {-9.0F, -4.0F, 1.0F, 6.0F}) {
        for (const float y : {-5.0F, -1.0F}) {
            canvas.rectangle({centre.x + x, centre.y + y, 3, 2.5F}, ink::night);
        }
    }
    canvas.rectangle({centre.x - 6, centre.y + 3.5F, 12, 2.5F}, ink::night);
}

/// True if the text was submitted.
bool typeInto(Ui& ui, const std::string& label, TextEdit& edit) {
    if (ui.command() && edit.obey(*ui.command())) {
        ui.useCommand();
    } else if (!edit.secret() && ui.take(Kind::Copy)) {
        ui.copy(edit.text());
    } else if (ui.take(Kind::Confirm)) {
        if (ui.device() != Device::Gamepad) {
            return true;
        }
        ui.openKeyboard({label, edit});
    }
    return false;
}

} // namespace

void drawPlate(Canvas& canvas, Box box, WidgetState touch) {
    if (touch.focused) {
        canvas.gradient(shrunk(box, 2, 2), {104, 70, 30, 215}, {58, 36, 24, 215});
        canvas.panel(box, coinColour, 0);
    } else {
        canvas.rectangle(shrunk(box, 1, 1), faded(ink::brass, touch.hovered ? 0.26F : 0.11F));
    }
}

float badgeWidth(const Canvas& canvas, std::string_view word) {
    return canvas.widthOf(word, 15) + 16;
}

void drawBadge(Canvas& canvas, std::string_view word, Float2 left, Rgba colour) {
    const Box badge{left.x, left.y - 10, badgeWidth(canvas, word), 20};
    canvas.rectangle(badge, faded(colour, 0.18F));
    canvas.text(word, badge.centre(), {15, colour, Align::Centre});
}

void drawEye(Canvas& canvas, Float2 centre, Rgba colour) {
    const std::array<Float2, 10> lids{
        {{-10, 0}, {-6, -4}, {-2, -6}, {2, -6}, {6, -4}, {10, 0}, {6, 4}, {2, 6}, {-2, 6}, {-6, 4}}};
    canvas.polygon(centre, lids, colour);
    canvas.disc(centre, 4.2F, {ink::night.r, ink::night.g, ink::night.b, colour.a});
    canvas.disc(centre, 1.8F, colour);
}

bool button(Ui& ui, const std::string& label, Box box, std::string_view caption) {
    caption = caption.empty() ? std::string_view(label) : caption;
    Canvas& canvas = ui.canvas();
    const WidgetState touch = ui.touch(label, box);
    canvas.panel(box, faded(ink::brass, 0.75F), 0.88F);
    drawPlate(canvas, shrunk(box, touch.focused ? 0 : 2, touch.focused ? 0 : 2), touch);
    const float size = box.height >= buttonHeight ? 24 : 20;
    if (touch.focused && box.width > canvas.widthOf(caption, size) + 100) {
        canvas.sprite(coinFrame(ui.seconds()), leftOf(box, 28), 2.5F);
    }
    canvas.text(caption, box.centre(), {size, touch.focused ? ink::bright : ink::plain, Align::Centre, box.width - 8});
    if (touch.pressed) {
        ui.play(MenuSound::Accept);
    }
    return touch.pressed;
}

std::vector<Box> buttonsAcross(const Canvas& canvas, Box row, const std::vector<std::string>& labels) {
    constexpr float gap = 6;
    float spare = row.width + gap;
    for (const std::string& label : labels) {
        spare -= canvas.widthOf(label, 20) + gap;
    }
    std::vector<Box> boxes;
    boxes.reserve(labels.size());
    for (const std::string& label : labels) {
        boxes.push_back(cutLeft(row, canvas.widthOf(label, 20) + spare / real(labels.size()), gap));
    }
    return boxes;
}

bool backButton(Ui& ui, const std::string& label, Box box) {
    return button(ui, label, box) || ui.takeBack();
}

bool toggle(Ui& ui, const std::string& label, Box box, bool& value) {
    Canvas& canvas = ui.canvas();
    const WidgetState touch = ui.touch(label, box);
    const bool changed = touch.pressed || takeSideways(ui, touch) != 0;
    if (changed) {
        value = !value;
        ui.play(MenuSound::Accept);
    }
    const Float2 centre = drawRow(canvas, label, box, touch).centre();
    canvas.rectangle({centre.x - 48, centre.y - 10, 44, 20}, ink::brass);
    canvas.rectangle({centre.x - 46, centre.y - 8, 40, 16}, value ? Rgba(110, 72, 26) : ink::night);
    canvas.rectangle({centre.x - (value ? 24.0F : 44.0F), centre.y - 6, 16, 12}, value ? coinColour : ink::faint);
    canvas.text(value ? "On" : "Off", centre + Float2(8, 0), {textSize, value ? ink::bright : ink::faint});
    return changed;
}

bool slider(Ui& ui, const std::string& label, Box box, float& value, float low, float high) {
    constexpr float stepsPerUnit = 20;
    Canvas& canvas = ui.canvas();
    const WidgetState touch = ui.touch(label, box);
    Box track = drawRow(canvas, label, box, touch);
    const Box figure = cutRight(track, 54, 14);

    const int step = takeSideways(ui, touch);
    const bool dragged = ui.dragging(label) && ui.pointer().x > track.left - 30;
    const float before = value;
    if (dragged || step != 0) {
        const float wanted =
            dragged ? mix(low, high, (ui.pointer().x - track.left) / track.width) : value + real(step) / stepsPerUnit;
        value = std::clamp(std::round(wanted * stepsPerUnit) / stepsPerUnit, low, high);
    }
    if (value != before) {
        ui.play(MenuSound::Move);
    }
    const float filled = track.width * saturate((value - low) / (high - low));
    canvas.rectangle({track.left, track.centre().y - 3, track.width, 6}, faded(ink::faint, 0.3F));
    canvas.rectangle({track.left, track.centre().y - 3, filled, 6}, touch.focused ? coinColour : ink::brass);
    canvas.star(leftOf(track, filled), 10, 2, 0.8F, touch.focused ? ink::bright : ink::plain);
    canvas.text(fmt::format("{}%", rounded(value * 100)), rightOf(figure, 4), {19, ink::bright, Align::Right});
    return value != before;
}

int stepper(Ui& ui, const std::string& label, Box box, const std::string& shown, bool enabled) {
    Canvas& canvas = ui.canvas();
    const WidgetState touch = enabled ? ui.touch(label, box) : WidgetState{};
    const Box value = drawRow(canvas, label, box, touch);
    canvas.text(shown, value.centre(), {textSize, ink::bright, Align::Centre, value.width - 50});
    if (!enabled) {
        return 0;
    }
    const Rgba arrows = touch.focused ? coinColour : ink::brass;
    canvas.star(leftOf(value, 14), 8, 3, 0.5F, arrows, -0.25F);
    canvas.star(rightOf(value, 14), 8, 3, 0.5F, arrows, 0.25F);

    int step = takeSideways(ui, touch);
    if (touch.pressed) {
        step = touch.clicked && ui.pointer().x < value.centre().x ? -1 : 1;
    }
    if (step != 0) {
        ui.play(MenuSound::Move);
    }
    return step;
}

void drawEditedText(Ui& ui, Box box, const TextEdit& edit) {
    Canvas& canvas = ui.canvas();
    const EditedLine line(canvas, edit, box, textSize);
    if (edit.allSelected()) {
        canvas.rectangle({line.box().left, box.centre().y - 12, line.box().width, 24}, ink::brass);
    }
    canvas.text(line.shown(), leftOf(line.box()), {textSize, ink::bright, Align::Left, box.width});
    const float caret = line.xOf(edit.caret());
    canvas.rectangle({caret, box.centre().y - 11, 2, 22}, faded(coinColour, 0.2F + 1.6F * pulse(ui.seconds(), 1)));
}

bool textField(Ui& ui, const std::string& label, Box box, TextEdit& edit, const FieldStyle& style) {
    Canvas& canvas = ui.canvas();
    const WidgetState touch = ui.touchField(label, box);
    if (!style.labelled) {
        drawPlate(canvas, box, touch);
    }
    const Box well = style.labelled ? shrunk(drawRow(canvas, label, box, touch), 0, 5) : shrunk(box, 5, 5);
    Box line = shrunk(well, 8, 0);
    const Box icon = cutRight(line, 24, 6);

    bool submitted = touch.focused && typeInto(ui, label, edit);
    if (const std::optional<FieldCopy> typed = ui.takeReturned(label)) {
        edit = typed->edit;
        submitted = typed->submitted;
    } else if (touch.clicked && ui.pointer().x >= line.right()) {
        ui.openKeyboard({label, edit});
    } else if (touch.clicked) {
        edit.placeCaret(EditedLine(canvas, edit, line, textSize).caretNear(ui.pointer().x));
    }

    canvas.rectangle(well, {6, 5, 10, 225});
    drawKeyboardIcon(canvas, icon.centre(), touch.focused || touch.hovered ? ink::plain : faded(ink::brass, 0.8F));
    if (edit.length() == 0) {
        canvas.text(style.placeholder, leftOf(line, 4), {19, faded(ink::faint, 0.85F), Align::Left, line.width});
    }
    if (touch.focused) {
        ui.noteTyped(edit);
        drawEditedText(ui, line, edit);
    } else {
        const bool leftToRight = edit.direction() == text::Direction::LeftToRight;
        canvas.text(text::directed(edit.shown(0, edit.length()), edit.direction()),
                    leftToRight ? leftOf(line) : rightOf(line),
                    {textSize, ink::bright, leftToRight ? Align::Left : Align::Right, line.width});
    }
    return submitted;
}

void ScrollingList::scroll(Ui& ui, Box box, int fitting, const std::vector<std::string>& labels) {
    const int count = static_cast<int>(labels.size());
    const int focused = static_cast<int>(std::ranges::find(labels, ui.focused()) - labels.begin());
    if (std::exchange(m_followed, ui.focused()) != ui.focused() && focused < count) {
        m_first = std::clamp(m_first, focused - fitting + 1, focused);
    }
    if (ui.device() == Device::Mouse ? box.contains(ui.pointer()) : focused < count) {
        m_first += ui.take(Kind::ScrollDown) ? 2 : 0;
        m_first -= ui.take(Kind::ScrollUp) ? 2 : 0;
    }
    if (count > fitting) {
        const Box bar = cutRight(box, 10);
        if (bar.contains(ui.pointer()) && ui.take(Kind::Click)) {
            m_first = rounded((ui.pointer().y - bar.top) / bar.height * real(count)) - fitting / 2;
        }
        m_first = std::clamp(m_first, 0, count - fitting);
        const float perRow = bar.height / real(count);
        ui.canvas().rectangle(shrunk(bar, 2, 0), faded(ink::faint, 0.2F));
        ui.canvas().rectangle({bar.left + 2, bar.top + perRow * real(m_first), 6, perRow * real(fitting)}, ink::brass);
    } else {
        m_first = 0;
    }
}

std::optional<std::size_t> ScrollingList::show(Ui& ui, Box box, float pitch, const std::vector<std::string>& labels,
                                               const DrawRow& drawRow, float aside) {
    const int fitting = std::max(1, floored((box.height + 3) / pitch));
    scroll(ui, box, fitting, labels);
    box.width -= aside + (std::ssize(labels) > fitting ? 14.0F : 0.0F);

    std::optional<std::size_t> pressed;
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const int place = static_cast<int>(index) - m_first;
        const bool inSight = place >= 0 && place < fitting;
        // A row that is out of sight has no height: keys can reach it, and the mouse cannot.
        const Box row{box.left, box.top + pitch * real(place), box.width, inSight ? pitch - 3 : 0};
        const WidgetState touch = ui.touch(labels[index], row);
        if (inSight) {
            drawPlate(ui.canvas(), row, touch);
            drawRow(index, row);
        }
        if (touch.pressed) {
            ui.play(MenuSound::Accept);
            pressed = index;
        }
    }
    return pressed;
}

} // namespace mazerace::client
