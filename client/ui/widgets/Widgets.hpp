// The widgets. Each call draws one for this frame, and returns what the player did with it.
#pragma once

#include "client/ui/widgets/Layout.hpp"
#include "client/ui/widgets/Ui.hpp"

#include <functional>

namespace mazerace::client {

/// The plate behind a widget, which lights up with the focus.
void drawPlate(Canvas& canvas, Box box, WidgetState touch);

/// A word on a tinted strip, from `left` on.
void drawBadge(Canvas& canvas, std::string_view word, Float2 left, Rgba colour);
float badgeWidth(const Canvas& canvas, std::string_view word);

/// The sign of someone who is watching.
void drawEye(Canvas& canvas, Float2 centre, Rgba colour);

/// It shows its label, unless there is a caption.
bool button(Ui& ui, const std::string& label, Box box, std::string_view caption = {});

/// Places for a row of low buttons. Each is as wide as its label, and they share what is left.
std::vector<Box> buttonsAcross(const Canvas& canvas, Box row, const std::vector<std::string>& labels);

/// A button that Esc and a gamepad's B also press.
bool backButton(Ui& ui, const std::string& label, Box box);

/// These two return true when they change the value.
bool toggle(Ui& ui, const std::string& label, Box box, bool& value);
bool slider(Ui& ui, const std::string& label, Box box, float& value, float low, float high);

/// Shows a value between two arrows. Returns -1 or 1 for the one that was pressed, and otherwise 0.
int stepper(Ui& ui, const std::string& label, Box box, const std::string& shown, bool enabled = true);

/// Steps round the values, which `describe` puts into words. True when it changes the value.
template <typename Value, typename Describe>
bool choice(Ui& ui, const std::string& label, Box box, Value& value, std::vector<Value> values, Describe describe,
            bool enabled = true) {
    // A flag or a file may have chosen one that is not on offer.
    if (std::ranges::count(values, value) == 0) {
        values.insert(std::ranges::find_if(values, [&](const Value& other) { return value < other; }), value);
    }
    const int step = stepper(ui, label, box, describe(value), enabled && values.size() > 1);
    const auto index = std::ranges::find(values, value) - values.begin() + step + std::ssize(values);
    value = values.at(static_cast<std::size_t>(index) % values.size());
    return step != 0;
}

struct FieldStyle {
    std::string placeholder;
    bool labelled = true; ///< Otherwise the text has the whole width.
};

/// It is typed into for as long as it has the focus. True when Enter is pressed in it.
bool textField(Ui& ui, const std::string& label, Box box, TextEdit& edit, const FieldStyle& style = {});

/// Only the text and its caret, scrolled so that the caret shows.
void drawEditedText(Ui& ui, Box box, const TextEdit& edit);

class ScrollingList {
public:
    using DrawRow = std::function<void(std::size_t index, Box row)>;

    /// There is a row for each label. Returns the index of the one that was pressed. Each row leaves
    /// `aside` free on its right, for a widget of the caller's own.
    std::optional<std::size_t> show(Ui& ui, Box box, float pitch, const std::vector<std::string>& labels,
                                    const DrawRow& drawRow, float aside = 0);

private:
    void scroll(Ui& ui, Box box, int fitting, const std::vector<std::string>& labels);

    int m_first = 0;
    std::string m_followed; ///< The focus is scrolled into sight once, so that the wheel can leave it behind.
};

} // namespace mazerace::client
