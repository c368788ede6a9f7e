// The words of the reveal: three cards for the clock, the racers and the routes' lengths, and the wrong turn's callout.
#pragma once

#include "client/core/scene/RevealView.hpp"
#include "client/ui/reveal/RevealLayout.hpp"

namespace mazerace::client {

/// The room that the cards need in a column, and in a row.
Float2 cardsBeside(const RevealView& view, float mostHeight);
Float2 cardsBelow(const Canvas& canvas);

struct CardsMoment {
    float raceSeconds = 0;
    float verdict = 0; ///< How far the judgement of the own route has faded in.
    float opacity = 1;
    std::string_view map;
};

void drawCards(Canvas& canvas, const RevealView& view, const RevealLayout& layout, const CardsMoment& moment);

/// It points at `fork`, and keeps to the left of `rightLimit`.
void drawWrongTurn(Canvas& canvas, float cost, Float2 fork, float rightLimit, float opacity);

/// The routes' lengths in one line; empty if there is nothing to compare.
std::string routeSummary(const RevealView& view);

} // namespace mazerace::client
