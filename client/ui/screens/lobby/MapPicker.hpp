// Choosing a map, in Play solo and in the lobby: a row that steps through the maps, and a page that lists them.
// An empty name stands for generated mazes.
#pragma once

#include "client/ui/screens/Page.hpp"

namespace mazerace::client {

class MapPicker {
public:
    void showRow(Ui& ui, Box box, std::string& map, const std::vector<std::string>& names, bool enabled = true);

    /// While it is, show the list in place of the row's page.
    bool open() const { return m_open; }
    void close() { m_open = false; }

    /// `note` goes under the list.
    void showList(Ui& ui, std::string& map, const std::vector<std::string>& names, const std::string& note = {});

private:
    ScrollingList m_list;
    bool m_open = false;
    bool m_returning = false; ///< The row is to have the focus again.
};

} // namespace mazerace::client
