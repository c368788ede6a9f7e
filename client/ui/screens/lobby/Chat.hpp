// The room's chat, as a panel in the lobby and as a few fading lines over a race. A message that is half written
// carries over from one to the other.
#pragma once

#include "client/ui/hud/Emotes.hpp"

namespace mazerace::client {

/// Upwards from the bottom of the box, which loses the lines that are used.
void drawChatEntry(Canvas& canvas, const ChatEntry& entry, Box& box, float opacity = 1, bool outlined = false);
float chatEntryHeight(const Canvas& canvas, const ChatEntry& entry, float width);

class Chat {
public:
    static constexpr auto fieldLabel = "Chat";

    /// Call it every frame, shown or not: it sounds what is new. While the screen is `covered` by another, what the
    /// server says comes up as a notice.
    void follow(const Page& page, bool covered);

    /// Esc in its field gives the focus to the widget called `home`.
    void showPanel(const Page& page, Box box, const std::string& home);
    void showOverRace(const Page& page);

    /// Whether the player is in the middle of a message, and so keeps typing it when a match begins or ends.
    bool open() const { return m_open; }

private:
    bool showField(const Page& page, Box box, const std::string& placeholder);
    void showEmotes(const Page& page, Float2 centre);
    void drawLines(const Page& page, Box box, bool fading);

    TextEdit m_draft{protocol::maxChatCharacters};
    bool m_open = false;
    int m_lastSerial = 0;
    EmotePicker m_emotes;
    std::size_t m_scrolledBack = 0;
};

} // namespace mazerace::client
