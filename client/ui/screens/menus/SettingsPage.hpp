// Edits the Settings in place, so that each change shows at once. They are saved when the player goes back.
#pragma once

#include "client/ui/screens/Page.hpp"
#include "client/ui/screens/menus/BindingsPage.hpp"
#include "client/ui/screens/menus/RacerRows.hpp"

namespace mazerace::client {

class SettingsPage {
public:
    /// True when the player goes back.
    bool show(const Page& page);

private:
    void showRacer(const Page& page, Box& column);
    void showHosting(const Page& page, Box& column);

    RacerRows m_racer;
    TextEdit m_publicAddress{Settings::maxTextCharacters};
    std::optional<BindingsPage> m_bindings;
};

} // namespace mazerace::client
