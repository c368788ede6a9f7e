// Edits the Settings in place, so that each change shows at once. They are saved when the player goes back.
#pragma once

#include "client/ui/screens/Page.hpp"
#include "client/ui/screens/menus/BindingsPage.hpp"

namespace mazerace::client {

class SettingsPage {
public:
    /// True when the player goes back.
    bool show(const Page& page);

private:
    void showRacer(const Page& page, Box& column);

    TextEdit m_name{Settings::maxNameCharacters};
    std::optional<BindingsPage> m_bindings;
};

} // namespace mazerace::client
