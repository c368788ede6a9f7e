// Which widget the keys act on. Widgets enlist afresh each frame, in reading order, and those side by side make a row.
// Up and down go from row to row, and left and right along one, so every widget can be reached in any layout.
#pragma once

#include "client/ui/input/Command.hpp"

#include <vector>

namespace mazerace::client {

class Focus {
public:
    const std::string& label() const { return m_label; }
    void set(std::string label) { m_label = std::move(label); }

    void beginFrame() { m_widgets.clear(); }
    void enlist(std::string label, Float2 centre) { m_widgets.push_back({std::move(label), centre}); }

    /// Call it once all have enlisted. If the focused widget has gone, the one now in its place takes over.
    void settle();

    /// False if the command is no move, or there is nowhere to go.
    bool move(Command::Kind kind);

private:
    struct Widget {
        std::string label;
        Float2 centre;
    };

    std::size_t stepped(std::size_t index, bool forwards) const;
    bool sameRow(std::size_t a, std::size_t b) const;
    std::size_t nearestInNextRow(bool forwards) const;

    std::vector<Widget> m_widgets;
    std::string m_label;
    std::size_t m_index = 0;
};

} // namespace mazerace::client
