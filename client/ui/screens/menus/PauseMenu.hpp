// The menu behind Esc, with the rules or the keys for watching beside it, and the Settings and the list of players that
// open from it.
#pragma once

#include "client/ui/screens/menus/SettingsPage.hpp"

namespace mazerace::client {

class PauseMenu {
public:
    /// True when the player resumes.
    bool show(const Page& page);

private:
    enum class Place { Menu, Settings, Players };

    bool showMenu(const Page& page);
    void showMuting(const Page& page);

    Place m_place = Place::Menu;
    std::string m_firstFocus = "Resume";
    SettingsPage m_settings;
    ScrollingList m_players;
};

} // namespace mazerace::client
