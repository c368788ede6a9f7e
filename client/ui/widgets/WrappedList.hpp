// Paragraphs in a box that scrolls.
#pragma once

#include "client/ui/widgets/LongList.hpp"

namespace mazerace::client {

class WrappedList {
public:
    void show(Ui& ui, const std::string& label, Box box, const std::vector<std::string>& paragraphs, Rgba colour);

private:
    struct Line {
        std::string text;
        bool continues = false;
    };

    LongList m_list;
    std::vector<Line> m_lines; ///< Kept for as long as the next two, since shaping them is slow.
    std::vector<std::string> m_paragraphs;
    Float2 m_canvasSize;
};

} // namespace mazerace::client
