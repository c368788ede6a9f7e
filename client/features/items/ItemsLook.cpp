#include "client/features/items/ItemsLook.hpp"

#include "client/features/pickups/PickupsLook.hpp"

namespace mazerace::client {
namespace {

void drawContestedCoin(SpriteBatch& sprites, const DrawnThing& coin) {
    if (darknessOf(coin) > 0 && !coin.revealed) {
        sprites.add({shadowDepth, coin.at + Float2(0, -2), darkCoinFrame(), coin.tint()});
    } else {
        drawCoin(sprites, coin);
    }
}

void drawGem(SpriteBatch& sprites, const DrawnThing& gem) {
    const Float2 body = gem.at + Float2(0, -5 - 1.5F * std::sin(gem.seconds() * 2.4F));
    sprites.add({shadowDepth, gem.at + Float2(0, 4), objectSheet.cell(3, 80), gem.coldTint()});
    sprites.add({gem.at.y, body, gemFrame(sprites.steady() ? 0 : gem.seconds()), gem.tint()});
    sprites.addHalo(body, 18, gem.glow(0.1F + 0.12F * gem.lit));
    sprites.addRays(body, 6, 26, gem.glow(0.3F * gem.lit), gem.seconds());
}

void markGem(ShapePainter& canvas, const DrawnThing& gem, const MapSpot& spot) {
    for (const auto& [size, colour] : {std::pair(spot.radius() + 3, ink::night), {spot.radius() + 1, gem.colour}}) {
        canvas.polygon(spot.at,
                       std::array{Float2(-0.55F, -0.75F) * size, Float2(0.55F, -0.75F) * size, Float2(1, -0.2F) * size,
                                  Float2(0, 1) * size, Float2(-1, -0.2F) * size},
                       colour);
    }
}

/// It is dull to a racer whose hands are full, for whom it will not open.
void drawItemChest(SpriteBatch& sprites, const DrawnThing& chest) {
    const bool opens = chest.view->own.read<items::Pocket>().item == items::Kind::None;
    const float hop = opens ? std::max(0.0F, 8 * std::sin(chest.seconds() * 3) - 6.5F) : 0;
    sprites.addShadow(chest.at + Float2(0, 5), 1, chest.opacity);
    sprites.add({chest.at.y, chest.at + Float2(0, -2 - hop), itemChestFrame(hop > 0.7F ? 0.3F : 0),
                 chest.tint() * (opens ? white : Rgba(140, 135, 140))});
    sprites.addHalo(chest.at, 15, chest.glow(opens ? 0.25F * chest.lit : 0));
}

void markItemChest(ShapePainter& canvas, const DrawnThing& chest, const MapSpot& spot) {
    canvas.star(spot.at, spot.radius() + 0.8F, 4, 0.707F, faded(ink::night, 0.8F * chest.opacity), 0.125F);
    canvas.star(spot.at, spot.radius() - 1, 4, 0.707F, chest.glow(1), 0.125F);
}

void markFlare(ShapePainter& canvas, const DrawnThing& flare, const MapSpot& spot) {
    canvas.star(spot.at, spot.radius() + 3, 8, 0.4F, paler(flare.colour, 0.5F));
}

void markGate(ShapePainter& canvas, const DrawnThing& gate, const MapSpot& spot) {
    const auto thrown = items::Thrown::from(gate.thing);
    const float length = std::max(4.0F, real(thrown.halfLength) * spot.tile / tilePixels);
    const Float2 half = thrown.upright ? Float2(1.5F, length) : Float2(length, 1.5F);
    canvas.rectangle({spot.at.x - half.x, spot.at.y - half.y, 2 * half.x, 2 * half.y}, gate.colour);
}

} // namespace

float darknessOf(const SceneThing& coin) {
    return saturate((real(Coin::from(coin.thing).darkUntil - coin.sightedAt) - std::max(coin.ticksSince, 0.0F)) /
                    items::darkCoinTicks);
}

GoalArrow gemArrow(const Scene& scene) {
    const std::optional<Bearing> bearing = scene.view.own.read<items::GemClue>().bearing;
    return {.colour = gemColour,
            .shown = bearing.has_value(),
            .faintest = 0.9F,
            .isGoal = [](const Thing& thing) { return thing.kind == kind::gem; },
            .angle = radiansOf(bearing.value_or(0)),
            .reach = 34,
            .icon = gemFrame(0)};
}

const FeatureLook itemsLook{
    {{.kind = kind::coin,
      .colour = coinColour,
      .draw = drawContestedCoin,
      .mark = markCoin,
      .frame = spinningCoin,
      .refine = [](DrawnThing& coin) { coin.colour = darknessOf(coin) > 0 ? darkCoinColour : coin.colour; }},
     {kind::gem, gemColour, 36, drawGem, markGem, gemFrame, {.draw = markGem}},
     {.kind = kind::chest,
      .colour = itemColour,
      .draw = drawItemChest,
      .mark = markItemChest,
      .minimap = {.draw = markItemChest},
      .scenery = true},
     {.kind = kind::flare, .colour = flareColour, .mark = markFlare},
     {.kind = kind::gate, .colour = dangerColour, .mark = markGate, .minimap = {.draw = markGate}}},
    {{event::gemTaken, 44, {gemColour, 3, 130, 10, 1.2F}, 52, 0.8F},
     {event::gemTaken, 20, {{255, 255, 255}, 2, 70, 60, 1}},
     {event::chestOpened, 22, {itemColour, 3, 45, 130, 0.7F}, 18, 0.45F},
     {event::itemUsed, 14, {{255, 236, 208}, 2, 70, 0, 0.4F}},
     {event::itemHit, 16, {dangerColour, 3, 70, -60, 0.5F}, 20, 0.4F, 0.18F}},
    {makePrizeLayer, makeThrownLayer, makeCharmLayer}};

} // namespace mazerace::client
