// A column of buttons in the middle of the window, for the keyboard or the mouse. It knows nothing of what they do.
#pragma once

#include "client/ui/Canvas.hpp"
#include "client/ui/Window.hpp"

namespace mazerace::client {

class Menu {
public:
    Menu(std::string heading, std::vector<std::string> labels)
        : m_heading(std::move(heading)), m_labels(std::move(labels)) {}

    void relabel(std::size_t index, std::string label) { m_labels.at(index) = std::move(label); }

    /// Returns the button that the command pressed, if any.
    std::optional<std::size_t> handle(const Command& command, const Canvas& canvas);

    void draw(Canvas& canvas, float seconds) const;

private:
    Box frame(const Canvas& canvas) const;
    Box button(const Canvas& canvas, std::size_t index) const;

    std::string m_heading;
    std::vector<std::string> m_labels;
    std::size_t m_selected = 0;
};

} // namespace mazerace::client
