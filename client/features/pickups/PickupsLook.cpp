#include "client/features/pickups/PickupsLook.hpp"

namespace mazerace::client {
namespace {

void drawTeleporter(SpriteBatch& sprites, const DrawnThing& pad) {
    sprites.add({floorDepth, pad.at, teleporterFrame(pad.seconds()), pad.tint()});
    sprites.addHalo(pad.at, 15, pad.glow(0.18F + 0.16F * pulse(pad.seconds(), 0.7F)));
}

void markTeleporter(ShapePainter& canvas, const DrawnThing& pad, const MapSpot& spot) {
    canvas.star(spot.at, spot.radius() + 1.5F, 2, 0.9F, ink::night);
    canvas.star(spot.at, spot.radius(), 2, 0.9F, paler(pad.colour, 0.2F));
}

void drawExit(SpriteBatch& sprites, const DrawnThing& exit) {
    sprites.add({floorDepth, exit.at, exitFrame(exit.opened), exit.tint()});
    sprites.addHalo(exit.at, 19, exit.glow(exit.opened * (0.3F + 0.2F * pulse(exit.seconds(), 0.9F))));
}

/// Up to 0.4 is the warning, for half a second. They sink just after they have stopped hurting.
float heightOfSpikes(const DrawnThing& spikes) {
    const Tuning& tuning = spikes.view->tuning;
    const Tick cycle = spikeCycle(Spikes::from(spikes.thing), tuning, spikes.view->tick);
    const float warning = 0.4F * saturate(real(cycle - tuning.spikePeriodTicks + 30) / 15);
    return spikes.revealed ? 1 : std::max(saturate(real(tuning.spikeRaisedTicks + 5 - cycle) / 6), warning);
}

void drawSpikes(SpriteBatch& sprites, const DrawnThing& spikes) {
    const float height = spikes.live() ? heightOfSpikes(spikes) : 0;
    const auto frame = std::ranges::count_if(std::array{0.02F, 0.41F, 0.8F}, [&](float step) { return height > step; });
    sprites.add({floorDepth, spikes.at, objectSheet.cell(4 + static_cast<int>(frame), 48), spikes.coldTint()});
    sprites.addHalo(spikes.at, 13, spikes.glow(frame > 0 ? 0.5F * spikes.lit : 0));
}

void markSpikes(ShapePainter& canvas, const DrawnThing& spikes, const MapSpot& spot) {
    canvas.star(spot.at, std::max(1.5F, spot.tile * 0.38F), 3, 0.5F,
                toColour(mix(Rgb(0.5F, 0.36F, 0.42F), toRgb(dangerColour), heightOfSpikes(spikes))));
}

void drawLamp(SpriteBatch& sprites, const DrawnThing& lamp) {
    const Float2 body = lamp.at + Float2(0, -4);
    const int glass = 5 + (sprites.steady() ? 0 : floored(lamp.seconds() * 6) % 3);
    sprites.add({shadowDepth, lamp.at + Float2(0, 2), objectSheet.cell(3, 80), lamp.coldTint()});
    sprites.add({lamp.at.y, body, objectSheet.cell(glass, 64), lamp.tint() * paler(lamp.colour, 0.3F)});
    sprites.add({lamp.at.y, body, objectSheet.cell(4, 64), lamp.coldTint()});
    sprites.addHalo(body, 12, lamp.glow(0.2F + 0.2F * lamp.lit));
}

void refineLamp(DrawnThing& lamp) {
    lamp.colour = solidColour(Lamp::from(lamp.thing.detail).colour);
    lamp.lightRadius = real(Lamp::from(lamp.thing.detail).radius * tilePixels);
}

} // namespace

void drawCoin(SpriteBatch& sprites, const DrawnThing& coin) {
    sprites.add({shadowDepth, coin.at + Float2(0, 3), objectSheet.cell(3, 80), coin.coldTint()});
    sprites.add({coin.at.y, coin.at + Float2(0, -2 - std::sin(coin.seconds() * 3)), coin.look->frame(coin.seconds()),
                 coin.tint()});
    sprites.addHalo(coin.at + Float2(0, -2), 11, coin.glow(0.28F * coin.lit));
}

void markCoin(ShapePainter& canvas, const DrawnThing& coin, const MapSpot& spot) {
    canvas.disc(spot.at, spot.radius() * 0.5F + 1, faded(ink::night, 0.7F * coin.opacity));
    canvas.disc(spot.at, spot.radius() * 0.5F, coin.glow(1));
}

void drawChest(SpriteBatch& sprites, const DrawnThing& chest) {
    sprites.addShadow(chest.at + Float2(0, 5), 1, chest.opacity);
    sprites.add({chest.at.y, chest.at + Float2(0, -2), chestFrame(chest.opened), chest.tint()});
    sprites.addHalo(chest.at, 21, chest.glow(chest.opened * (0.35F + 0.2F * pulse(chest.seconds(), 0.9F))));
}

const FeatureLook pickupsLook{{
    {kind::coin, coinColour, 0, drawCoin, markCoin, spinningCoin},
    {.kind = kind::teleporter,
     .colour = teleporterColour,
     .lightRadius = 42,
     .draw = drawTeleporter,
     .mark = markTeleporter,
     .minimap = {6, 2, 0.9F}},
    {kind::exit, exitColour, 42, drawExit},
    {.kind = kind::spikes, .colour = {255, 40, 24}, .draw = drawSpikes, .mark = markSpikes, .scenery = true},
    {.kind = kind::lamp, .draw = drawLamp, .refine = refineLamp, .scenery = true, .fixture = true},
}};

} // namespace mazerace::client
