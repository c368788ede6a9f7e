// The heart of an immediate-mode interface. A screen is a function that is run each frame: it names its page, then
// calls a function for each widget, which draws it and says whether it was used. No widget outlives the frame, so a
// screen cannot fall out of step with what it shows. All that is kept, here, is the focus and the pointer.
#pragma once

#include "client/audio/Audio.hpp"
#include "client/ui/Canvas.hpp"
#include "client/ui/UiStatus.hpp"
#include "client/ui/input/KeyLabels.hpp"
#include "client/ui/widgets/Focus.hpp"
#include "client/ui/widgets/TextEdit.hpp"

namespace mazerace::client {

struct UiInput {
    std::optional<Command> command;
    Device device = Device::Keyboard; ///< The one that was used last.
    Float2 pointer;                   ///< In the window's pixels.
    bool mouseHeld = false;
    float elapsed = 0;
    float interfaceSize = 1;
    const Legend* legend = &plainLegend;
};

/// A copy of a text field, on its way to the on-screen keyboard or back.
struct FieldCopy {
    std::string label;
    TextEdit edit;
    bool submitted = false;
};

struct UiOutput {
    std::vector<MenuSound> sounds;
    std::string notice;
    std::string copied; ///< For the clipboard.
    std::optional<FieldCopy> wantsKeyboard;
};

/// What the player is doing to one widget.
struct WidgetState {
    bool focused = false;
    bool hovered = false;
    bool clicked = false;
    bool pressed = false; ///< Clicked, or confirmed while focused.
};

class Ui {
public:
    explicit Ui(Canvas& canvas) : m_canvas(&canvas) {}

    void begin(UiInput input);

    /// Comes before the page's widgets. The interface grows no larger than leaves it the units that it `needs`.
    void page(Screen screen, const std::string& firstFocus, Float2 needs);

    /// Moves the focus, if no widget had a use for the frame's command.
    UiOutput end();

    /// Makes a place on the page that can be focused and pressed. No two on a page may share a label.
    WidgetState touch(const std::string& label, Box box);

    /// The same for a text field, which keys do not press, and which keeps the focus when the mouse strays.
    WidgetState touchField(const std::string& label, Box box);

    /// The frame's command, until somebody uses it up.
    const std::optional<Command>& command() const { return m_input.command; }
    void useCommand() { m_input.command.reset(); }
    bool take(Command::Kind kind);
    bool takeBack();

    void focus(const std::string& label) { m_focus.set(label); }
    const std::string& focused() const { return m_focus.label(); }

    /// Whether the mouse was pressed on this widget, and is still down.
    bool dragging(const std::string& label) const { return m_dragged == label; }
    Float2 pointer() const { return m_canvas->toUnits(m_input.pointer); }
    bool mouseHeld() const { return m_input.mouseHeld; }
    Device device() const { return m_input.device; }
    const Legend& legend() const { return *m_input.legend; }

    void noteTyped(const TextEdit& edit) { m_activity.typed = edit.secret() ? "" : edit.text(); }
    void play(MenuSound sound) { m_output.sounds.push_back(sound); }
    void notify(std::string notice) { m_output.notice = std::move(notice); }
    void copy(std::string text) { m_output.copied = std::move(text); }
    void openKeyboard(FieldCopy field) { m_output.wantsKeyboard = std::move(field); }

    /// The field of that label collects it in the next frame.
    void returnFromKeyboard(FieldCopy field) { m_returned = std::move(field); }
    std::optional<FieldCopy> takeReturned(const std::string& label);

    Canvas& canvas() const { return *m_canvas; }
    float elapsed() const { return m_input.elapsed; }

    /// Since the page appeared.
    float seconds() const { return m_seconds; }
    const UiStatus& activity() const { return m_activity; }

private:
    Canvas* m_canvas;
    UiInput m_input;
    UiOutput m_output;
    Focus m_focus;
    UiStatus m_activity;
    std::vector<std::string> m_fields; ///< The labels of this frame's text fields.
    std::string m_dragged;
    std::optional<FieldCopy> m_returned;
    float m_seconds = 0;
};

} // namespace mazerace::client
