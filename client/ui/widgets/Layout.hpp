// Pages are laid out by cutting pieces off a box.
#pragma once

#include "client/ui/Canvas.hpp"

namespace mazerace::client {

constexpr float rowHeight = 40;
constexpr float buttonHeight = 46;

/// These return the piece, and leave in `box` what is beyond it and the gap.
inline Box cutTop(Box& box, float height, float gap = 6) {
    const Box piece{box.left, box.top, box.width, height};
    box.top += height + gap;
    box.height -= height + gap;
    return piece;
}

inline Box cutBottom(Box& box, float height, float gap = 6) {
    const Box piece{box.left, box.bottom() - height, box.width, height};
    box.height -= height + gap;
    return piece;
}

inline Box cutLeft(Box& box, float width, float gap = 12) {
    const Box piece{box.left, box.top, width, box.height};
    box.left += width + gap;
    box.width -= width + gap;
    return piece;
}

inline Box cutRight(Box& box, float width, float gap = 12) {
    const Box piece{box.right() - width, box.top, width, box.height};
    box.width -= width + gap;
    return piece;
}

inline Box cutLeftHalf(Box& box, float gap = 12) {
    return cutLeft(box, (box.width - gap) / 2, gap);
}

inline Box shrunk(Box box, float across, float down) {
    return {box.left + across, box.top + down, box.width - 2 * across, box.height - 2 * down};
}

inline Float2 leftOf(Box box, float inset = 0) {
    return {box.left + inset, box.centre().y};
}

inline Float2 rightOf(Box box, float inset = 0) {
    return {box.right() - inset, box.centre().y};
}

} // namespace mazerace::client
