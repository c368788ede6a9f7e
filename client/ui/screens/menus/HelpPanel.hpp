// The panel beside the pause menu, with the rules and controls of what the player is doing, and how keys are drawn.
#pragma once

#include "client/ui/screens/Page.hpp"

namespace mazerace::client {

struct HowToRule {
    Rect picture; ///< Empty for one that the caller draws.
    std::string text;
    const char* detail = "";
    float zoom = 3;
};

/// The rules are `pitch` apart above the `keys`, or with none of those share the height. Returns their pictures'
/// places.
std::vector<Float2> drawHowTo(const Page& page, Box box, const char* heading, const std::vector<HowToRule>& rules,
                              float pitch = 0, std::span<const Canvas::Hint> keys = {});
/// Running and coins, and then any `more`.
void drawHowToRun(const Page& page, Box box, std::vector<HowToRule> more = {});
void drawHowToWatch(const Page& page, Box box);

/// A small one, on the left or right end of the `row`, which it cuts off with the `gap`. Nothing for an empty key.
void drawKeycap(Canvas& canvas, std::string_view key, Box& row, Align end, float gap, float opacity);

/// The rows share the box's height.
void drawKeyList(Canvas& canvas, std::span<const Canvas::Hint> hints, Box box, float opacity = 1);

} // namespace mazerace::client
