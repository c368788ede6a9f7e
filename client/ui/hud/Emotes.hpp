// A few things to say without stopping. An emote is a line of chat, so it is muted, limited and held back like any
// other, and it also shows over the head of whoever said it.
#pragma once

#include "client/ui/screens/Page.hpp"

namespace mazerace::client {

constexpr std::array<std::string_view, 4> emotes{"Hello!", "Ha ha!", "Oh no!", "Good game!"};

/// Over that racer's head, if they have just said one.
void drawEmote(Canvas& canvas, const ClientFrame& frame, const std::string& racer, Float2 head, float opacity);

/// Each press of the one key steps to the next emote. The one that it rests on is said.
class EmotePicker {
public:
    static constexpr float restSeconds = 0.7F;

    /// Gives the emote when it is time to say it.
    std::optional<std::string_view> advance(bool pressed, float elapsed);
    bool open() const { return m_chosen.has_value(); }
    void draw(const Page& page, Float2 centre) const;

private:
    std::optional<std::size_t> m_chosen;
    float m_sincePress = 0;
};

} // namespace mazerace::client
