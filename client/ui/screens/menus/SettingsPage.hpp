// Edits the Settings in place, so that each change shows at once. They are saved when the player goes back.
#pragma once

#include "client/ui/screens/Page.hpp"

namespace mazerace::client {

class SettingsPage {
public:
    /// True when the player goes back.
    bool show(const Page& page);

private:
    struct Slot {
        std::string action;
        std::size_t index = 0;
    };

    void showRacer(const Page& page, Box& column);
    void showKeys(const Page& page);
    void showSlot(const Page& page, const Slot& slot, Box box);
    void captureKey(const Page& page);

    TextEdit m_name{Settings::maxNameCharacters};
    bool m_inKeys = false;
    std::optional<Slot> m_awaited; ///< The next key that is pressed goes here.
};

} // namespace mazerace::client
