// The menu behind Esc, with the rules or the keys for watching beside it, and the Settings and the list of players that
// open from it.
#pragma once

#include "client/ui/screens/lobby/PlayerList.hpp"
#include "client/ui/screens/menus/SettingsPage.hpp"

namespace mazerace::client {

class PauseMenu {
public:
    /// True when the player resumes.
    bool show(const Page& page, CommunityPages& community);

private:
    enum class Place { Menu, Settings, Players, EndMatch, Restart };

    struct Entry {
        const char* label;
        std::variant<Place, UiAction> effect; ///< An action also closes the menu.
    };

    static std::vector<Entry> entriesFor(const Page& page);
    bool showMenu(const Page& page, CommunityPages& community);
    void showPlayers(const Page& page, CommunityPages& community);

    Place m_place = Place::Menu;
    std::string m_firstFocus = "Resume";
    SettingsPage m_settings;
    PlayerList m_players;
};

} // namespace mazerace::client
