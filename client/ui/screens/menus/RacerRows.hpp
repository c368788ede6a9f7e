// The player's name and colour: two rows of the Settings, and all that the first launch asks.
#pragma once

#include "client/ui/screens/Page.hpp"

namespace mazerace::client {

class RacerRows {
public:
    /// They are cut off the top of the `column`. True when Enter is pressed in the name.
    bool show(const Page& page, Box& column);
    void setName(const std::string& name) { m_name.setText(name); }

    void showWelcome(const Page& page);

private:
    TextEdit m_name{Settings::maxNameCharacters};
};

} // namespace mazerace::client
