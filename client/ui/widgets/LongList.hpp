// A list with one chosen row, for when there may be thousands. It is a single widget, so Tab leaves it at once, and a
// frame costs only the rows that are in sight.
#pragma once

#include "client/ui/widgets/Widgets.hpp"

namespace mazerace::client {

class LongList {
public:
    /// There must be a row. True when the chosen one is confirmed, or clicked a second time.
    bool show(Ui& ui, const std::string& label, Box box, float pitch, std::size_t count,
              const ScrollingList::DrawRow& drawRow);

    std::size_t chosen() const { return static_cast<std::size_t>(m_chosen); }

    /// For when the rows have moved: the chosen one keeps its place in the box, if it can.
    void follow(std::size_t row);

private:
    void obeyKeys(Ui& ui, int count, int fitting);
    void showBar(Ui& ui, Box bar, int count, int fitting);

    int m_chosen = 0;
    int m_first = 0;
    bool m_draggingBar = false;
};

} // namespace mazerace::client
