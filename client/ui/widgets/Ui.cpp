#include "client/ui/widgets/Ui.hpp"

#include <utility>

namespace mazerace::client {

void Ui::begin(UiInput input) {
    m_input = std::move(input);
    m_seconds += m_input.elapsed;
    m_focus.beginFrame();
    m_fields.clear();
    m_activity.typed.clear();
    if (!m_input.mouseHeld) {
        m_dragged.clear();
    }
}

void Ui::page(Screen screen, const std::string& firstFocus, Float2 needs) {
    m_canvas->fit(m_input.interfaceSize, needs);
    if (std::exchange(m_activity.screen, screen) != screen) {
        m_focus.set(firstFocus);
        m_dragged.clear();
        m_seconds = 0;
    }
}

UiOutput Ui::end() {
    m_focus.settle();
    if (command() && m_focus.move(command()->kind)) {
        play(MenuSound::Move);
    }
    m_activity.focus = focused();
    m_activity.typing = std::ranges::count(m_fields, focused()) > 0;
    m_returned.reset();
    return std::exchange(m_output, {});
}

WidgetState Ui::touch(const std::string& label, Box box) {
    const bool pointedAt = command() && command()->kind == Command::Kind::Point && box.contains(pointer());
    if (pointedAt && focused() != label && !m_activity.typing && m_dragged.empty()) {
        focus(label);
        play(MenuSound::Move);
    }
    WidgetState touch = touchField(label, box);
    m_fields.pop_back();
    touch.pressed = touch.clicked || (touch.focused && take(Command::Kind::Confirm));
    return touch;
}

WidgetState Ui::touchField(const std::string& label, Box box) {
    m_focus.enlist(label, box.centre());
    m_fields.push_back(label);
    const bool hovered = device() == Device::Mouse && box.contains(pointer());
    const bool clicked = hovered && take(Command::Kind::Click);
    if (clicked) {
        focus(label);
        m_dragged = label;
    }
    return {focused() == label, hovered, clicked, clicked};
}

bool Ui::take(Command::Kind kind) {
    const bool matches = command() && command()->kind == kind;
    if (matches) {
        useCommand();
    }
    return matches;
}

bool Ui::takeBack() {
    const bool back = take(Command::Kind::Back);
    if (back) {
        play(MenuSound::Back);
    }
    return back;
}

std::optional<FieldCopy> Ui::takeReturned(const std::string& label) {
    return m_returned && m_returned->label == label ? std::exchange(m_returned, std::nullopt) : std::nullopt;
}

} // namespace mazerace::client
