// The part of a text that its field has room for, scrolled so that the caret shows, and where each caret would be.
#pragma once

#include "client/ui/Canvas.hpp"
#include "client/ui/widgets/TextEdit.hpp"

namespace mazerace::client {

class EditedLine {
public:
    EditedLine(const Canvas& canvas, const TextEdit& edit, Box field, float size);

    const std::string& shown() const { return m_shown; }

    /// What the text takes of the field: its right end, if the text runs right to left.
    Box box() const { return m_box; }

    float xOf(std::size_t caret) const;
    std::size_t caretNear(float x) const;

private:
    std::size_t m_first = 0;
    std::size_t m_last = 0;
    std::string m_shown;
    Box m_box;
    std::vector<float> m_carets;
};

} // namespace mazerace::client
