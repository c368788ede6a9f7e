#include "client/ui/widgets/EditedLine.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace mazerace::client {

EditedLine::EditedLine(const Canvas& canvas, const TextEdit& edit, Box field, float size) : m_box(field) {
    const text::Direction direction = edit.direction();
    const auto part = [&](std::size_t first, std::size_t last) {
        std::string characters;
        for (std::size_t index = first; index < last; ++index) {
            const std::string character = edit.shown(index, index + 1);
            characters += canvas.canDraw(character) ? character : "?"; // A stand-in has no place for a caret.
        }
        return text::directed(characters, direction);
    };
    const auto hidesCaret = [&](std::size_t first) {
        return canvas.widthOf(part(first, edit.caret()), size) >= field.width - size;
    };
    const auto fitsWith = [&](std::size_t next) {
        return canvas.widthOf(part(m_first, next + 1), size) <= field.width;
    };
    m_first = *std::ranges::partition_point(std::views::iota(std::size_t{0}, edit.caret()), hidesCaret);
    m_last = *std::ranges::partition_point(std::views::iota(edit.caret(), edit.length()), fitsWith);

    m_shown = part(m_first, m_last);
    m_carets = canvas.caretsOf(m_shown, size);
    m_box.width = canvas.widthOf(m_shown, size);
    m_box.left = direction == text::Direction::LeftToRight ? field.left : field.right() - m_box.width;
}

// Counted from the end, because the text may begin with a mark for its direction.
float EditedLine::xOf(std::size_t caret) const {
    const std::size_t end = m_carets.size() - 1;
    return m_box.left + m_carets[end - std::min(m_last - caret, end)];
}

std::size_t EditedLine::caretNear(float x) const {
    return std::ranges::min(std::views::iota(m_first, m_last + 1), {},
                            [&](std::size_t caret) { return std::abs(xOf(caret) - x); });
}

} // namespace mazerace::client
