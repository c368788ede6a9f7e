// The room's chat, as a panel in the lobby and as a few fading lines over a race. A message that is half written
// carries over from one to the other.
#pragma once

#include "client/ui/screens/Page.hpp"

#include <map>

namespace mazerace::client {

class Chat {
public:
    static constexpr auto fieldLabel = "Chat";

    /// Call it every frame, shown or not: it announces what is new.
    void follow(const Page& page);

    /// Esc in its field gives the focus to the widget called `home`.
    void showPanel(const Page& page, Box box, const std::string& home);
    void showOverRace(const Page& page);

    /// Whether the player is in the middle of a message, and so keeps typing it when a match begins or ends.
    bool open() const { return m_open; }

private:
    bool showField(const Page& page, Box box, const std::string& placeholder);
    void drawLines(const Page& page, Box box, bool fading);

    TextEdit m_draft{protocol::maxChatCharacters};
    bool m_open = false;
    int m_lastSerial = 0;
    std::map<int, float> m_ages; ///< Of the latest entries, by serial.
    std::size_t m_scrolledBack = 0;
};

} // namespace mazerace::client
