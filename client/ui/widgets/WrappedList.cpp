#include "client/ui/widgets/WrappedList.hpp"

namespace mazerace::client {

void WrappedList::show(Ui& ui, const std::string& label, Box box, const std::vector<std::string>& paragraphs,
                       Rgba colour) {
    constexpr float size = 18;
    Canvas& canvas = ui.canvas();
    if (paragraphs != m_paragraphs || canvas.size() != m_canvasSize) {
        m_paragraphs = paragraphs;
        m_canvasSize = canvas.size();
        m_lines.clear();
        for (const std::string& paragraph : paragraphs) {
            for (bool continues = false; std::string & text : canvas.wrap(paragraph, size, box.width - 64)) {
                m_lines.push_back({std::move(text), std::exchange(continues, true)});
            }
        }
    }
    if (m_lines.empty()) {
        return;
    }
    m_list.show(ui, label, box, 28, m_lines.size(), [&](std::size_t index, Box row) {
        const auto& [text, continues] = m_lines[index];
        canvas.text(text, leftOf(row, continues ? 34 : 12), {size, colour, Align::Left, row.width});
    });
}

} // namespace mazerace::client
