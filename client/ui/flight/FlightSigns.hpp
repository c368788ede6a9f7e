// Ships, prizes and doors, as panels, tables and maps draw them.
#pragma once

#include "client/ui/Canvas.hpp"
#include "client/ui/flight/QuestWording.hpp"

namespace mazerace::client {

constexpr float prizePipsWidth = 52;

sf::Color colourOfPrize(int rank);
sf::Color goalColour(QuestGoal goal);

/// 16x16.
sf::FloatRect prizeFrame(int rank);

/// A card's triangle, circle or square, or the artifact's sun.
void drawPrizeSign(Canvas& canvas, int rank, Float2 centre, float radius, sf::Color colour);

/// The sign of each prize in a row that ends at `right`. Those that are not held are dim.
void drawPrizePips(Canvas& canvas, int held, Float2 right, float opacity = 1);

/// A bar across the door's tunnel, on a map that has `scale` units to a pixel.
void drawDoorSign(Canvas& canvas, const SceneObject& door, Float2 centre, float scale);

/// It points up, unless it has another `facing`, in radians.
void drawShip(Canvas& canvas, int livery, Float2 centre, float zoom, float facing = -fullTurn / 4,
              sf::Color light = sf::Color::White);

} // namespace mazerace::client
