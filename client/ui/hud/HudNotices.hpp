// The HUD's passing words: the floor's title and countdown, banners for events, the feed, and the tutorial's hint.
#pragma once

#include "client/ui/hud/ModeHud.hpp"

#include <deque>

namespace mazerace::client {

/// The last ten seconds of a race that the player has not finished.
bool isUrgent(const Scene& scene);

/// The large numbers before the start, and "Go!".
void drawCountdown(Canvas& canvas, Float2 at, float secondsToStart);

class HudNotices {
public:
    void advance(const ModeTraits& traits, const std::vector<SceneEvent>& events, float elapsed);
    void draw(const HudView& view);

    struct FeedLine {
        Label label;
        float drop = 0; ///< From the top of the feed.
    };

    /// The lines that show.
    std::vector<FeedLine> feed() const;
    float feedHeight() const;

    /// It hangs down from `corner`, its top right.
    void drawFeed(Canvas& canvas, Float2 corner, float width = 340) const;

private:
    struct News {
        std::string text;
        Rgba colour;
        float age = 60;
    };

    /// Where the title and the countdown are, in a canvas of that size.
    struct Opening {
        Float2 canvasSize;
        Box title;
        Box count;
    };

    void drawOpening(const HudView& view);
    void report(const ModeTraits& traits, const SceneEvent& news);
    void drawFinish(Canvas& canvas, const Scene& scene) const;

    std::deque<News> m_feed; ///< Newest first.
    Opening m_opening;
    News m_headline;
    bool m_rivalFinished = false;
    float m_sinceFinish = 60;
};

/// Fades one text out before it fades the next in.
class HintBanner {
public:
    void advance(const std::string& hint, float elapsed);
    void draw(Canvas& canvas, Box box, int livery) const;

private:
    std::string m_text;
    float m_textOpacity = 0;
    float m_panelOpacity = 0;
};

} // namespace mazerace::client
