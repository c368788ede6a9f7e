// The moving picture of each ending, made from the game's sprites.
#include "client/features/combat/CombatLook.hpp"
#include "client/features/pickups/PickupsLook.hpp"
#include "client/look/sprites/SpriteBatch.hpp"
#include "client/modes/expedition/ExpeditionUi.hpp"
#include "client/ui/screens/results/EndingPage.hpp"
#include "common/modes/expedition/ExpeditionRules.hpp"

namespace mazerace::client {
namespace {

constexpr float heroZoom = 6;

/// From 0 to 1, over and over.
float cycleOf(float turns) {
    return turns - std::floor(turns);
}

/// The middle of the floor, where things stand.
Float2 groundOf(const Canvas& canvas) {
    return {canvas.size().x / 2, canvas.size().y - 46};
}

/// A wall and a floor of blocks, lit from one spot.
void drawVault(Canvas& canvas, Float2 lamp, float reach, Rgb light) {
    const Float2 block(56, 28);
    const float horizon = groundOf(canvas).y - 34;
    canvas.rectangle({0, 0, canvas.size().x + 2, canvas.size().y + 2}, {6, 5, 10});
    for (int row = -floored(horizon / block.y) - 1; real(row) * block.y < canvas.size().y - horizon; ++row) {
        const float width = row < 0 ? block.x : block.x * 1.5F;
        for (int column = -1; real(column) * width < canvas.size().x; ++column) {
            const Box stone{(real(column) + real(row & 1) / 2) * width, horizon + real(row) * block.y, width - 3,
                            block.y - 3};
            const float near = smoothStep(reach, 0, magnitude(stone.centre() - lamp));
            const Rgb colour = (Rgb(0.045F, 0.045F, 0.08F) + light * near * near) * (row < 0 ? 0.7F : 1.05F) *
                               (0.8F + 0.4F * chanceOf(row, column));
            canvas.gradient(stone, toColour(colour), toColour(colour * 0.8F));
        }
    }
    canvas.gradient({0, horizon - 3, canvas.size().x + 2, 22}, {0, 0, 0, 170}, {0, 0, 0, 0});
}

void drawHero(Canvas& canvas, int livery, Float2 feet, Rgba light = white) {
    const Float2 body = feet - Float2(0, 10.5F * heroZoom);
    canvas.sprite(racerFrame(livery, {}, false), body, heroZoom, light);
    canvas.sprite(racerFrame(livery, {}, true), body, heroZoom, liveryColour(livery) * light);
}

void drawCastShadow(Canvas& canvas, Float2 feet, float width) {
    canvas.glow(feet, {width, 16}, {0, 0, 0, 220});
}

/// Row by row from the top, so that the nearer cover the farther. It piles up from the ground.
void drawHeap(Canvas& canvas, Float2 foot, int rows, float seconds) {
    constexpr float pitch = 25;
    for (int row = rows - 1; row >= 0; --row) {
        const int count = 2 * (rows - row) - 1;
        for (int index = 0; index < count; ++index) {
            const int piece = rows * 1000 + row * 40 + index;
            const float landed = saturate((seconds - 0.2F - 0.22F * real(row) - 0.4F * chanceOf(piece, 0)) / 0.5F);
            const Float2 at = foot + Float2((real(index) - real(count - 1) / 2) * pitch + 12 * chanceOf(piece, 1) - 6,
                                            -17 * real(row) - 8 * chanceOf(piece, 2) - 340 * (1 - landed * landed));
            const bool coin = scatter(piece, 3, 0) % 4 == 0;
            canvas.sprite(coin ? coinFrame(0) : itemFrame(kind::crystal, seconds * 0.4F + chanceOf(piece, 4)), at, 3,
                          toColour(Rgb(1, 1, 1) * (0.72F + 0.28F * chanceOf(piece, 5))));
        }
    }
}

void drawHoard(Canvas& canvas, const EndingPicture::Moment& moment) {
    const float seconds = moment.seconds;
    const Float2 ground = groundOf(canvas);
    const Float2 chest = ground - Float2(0, 128);
    const float opened = smoothStep(0.9F, 1.6F, seconds);
    drawVault(canvas, chest, 330 + 220 * opened, {0.62F, 0.42F, 0.17F});
    drawRays(canvas, chest, 12, seconds * 0.012F, 460 * opened, faded(coinColour, 0.4F));
    canvas.glow(chest, {230, 170}, faded(coinColour, 0.4F * opened));
    drawCastShadow(canvas, ground + Float2(0, 14), 260);
    canvas.sprite(chestFrame(opened), chest, 9);
    drawHeap(canvas, ground + Float2(300, -12), 3, seconds - 0.6F);
    drawHeap(canvas, ground - Float2(0, 2), 5, seconds);
    drawHeap(canvas, ground + Float2(150, 14), 2, seconds - 0.3F);
    drawHeap(canvas, ground + Float2(-340, -16), 2, seconds - 0.9F);

    // The chest overflows.
    for (int piece = 0; piece < 10; ++piece) {
        const float flights = (seconds - 1.4F) * 0.45F - real(piece) / 10;
        const float flown = cycleOf(flights);
        const float aside = (piece % 2 == 0 ? 1.0F : -1.0F) * (60 + 90 * chanceOf(piece, 0));
        const Float2 at = chest + Float2(aside * flown, -14 - 430 * flown * (1 - flown) + 120 * flown * flown);
        const float opacity = flights > 0 ? smoothStep(0, 0.08F, flown) * smoothStep(1, 0.9F, flown) : 0;
        canvas.sprite(itemFrame(kind::crystal, seconds + real(piece)), at, 3, faded(white, opacity));
    }

    const Float2 feet = ground + Float2(-215, 12);
    const Float2 hop(0, -16 * std::abs(std::sin(seconds * 3.4F)) * opened);
    drawCastShadow(canvas, feet, 52);
    drawHero(canvas, moment.livery, feet + hop);
    canvas.sprite(torchFrame(seconds), feet + hop + Float2(6, -10.5F) * heroZoom, heroZoom);
    for (int spark = 0; spark < 22; ++spark) {
        const float twinkle = moment.steady ? 0.6F : pulse(seconds + 9 * chanceOf(spark, 0), 0.4F);
        canvas.star(ground + Float2(640 * chanceOf(spark, 1) - 290, -240 * chanceOf(spark, 2)), 11 * twinkle, 4, 0.22F,
                    faded(ink::bright, opened * twinkle * twinkle));
    }
}

/// Crystals spiral into the player, who is the fire that they feed.
void drawBlaze(Canvas& canvas, const EndingPicture::Moment& moment) {
    const Rgba ember(255, 110, 190);
    const float seconds = moment.seconds;
    const Float2 ground = groundOf(canvas);
    const float risen = smoothStep(0.3F, 2, seconds);
    const Float2 feet = ground - Float2(0, (62 + 7 * std::sin(seconds * 1.6F)) * risen);
    const Float2 heart = feet - Float2(0, 58);
    const float flare = moment.steady ? 0.5F : pulse(seconds, 0.7F);
    drawVault(canvas, heart, 300 + (230 + 30 * flare) * risen, {0.3F, 0.2F, 0.66F});
    drawRays(canvas, heart, 18, seconds * -0.02F, 520 * risen, faded(ember, 0.3F));
    drawRays(canvas, heart, 7, seconds * 0.035F, 440 * risen, faded(crystalColour, 0.45F));
    for (int wave = 0; wave < 3; ++wave) {
        const float out = cycleOf(seconds * 0.3F + real(wave) / 3);
        for (const float side : {0.0F, fullTurn / 2}) {
            canvas.arc(heart, 70 + 380 * out, side, 0.46F * fullTurn, 5,
                       faded(crystalColour, 0.6F * risen * smoothStep(0, 0.1F, out) * (1 - out)));
        }
    }

    // The chest and the Beast are only shapes in the glare.
    drawCastShadow(canvas, ground + Float2(-300, 6), 70);
    canvas.sprite(chestFrame(0), ground - Float2(300, 34), 5, {110, 100, 160});
    canvas.sprite(beastFrame(0, 0), ground + Float2(300, -72), 3, {96, 80, 150});
    drawCastShadow(canvas, ground + Float2(0, 6), 70 - 20 * risen);

    for (int flame = 0; flame < 90; ++flame) {
        const float up = cycleOf(seconds * (0.35F + 0.3F * chanceOf(flame, 0)) + chanceOf(flame, 1));
        const float aside = (chanceOf(flame, 2) - 0.5F) * 190 * (1 - 0.75F * up) + 12 * std::sin(7 * up + real(flame));
        const Rgba colour = toColour(mix(toRgb(crystalColour), toRgb(ember), smoothStep(0.2F, 0.8F, up)));
        canvas.star(feet + Float2(aside, 34 - 290 * up), (24 - 19 * up) * risen, 2, 0.55F,
                    faded(colour, 0.6F * smoothStep(0, 0.15F, up) * (1 - up)));
    }
    canvas.glow(heart, Float2(130, 150) * (0.9F + 0.2F * flare), faded(paler(crystalColour, 0.6F), 0.8F * risen));
    drawHero(canvas, moment.livery, feet);
    canvas.sprite(weaponFrame(Weapon::Lance), heart + Float2(46, 16), heroZoom);

    for (int piece = 0; piece < 12; ++piece) {
        const float in = cycleOf(seconds * 0.16F + real(piece) / 12);
        const Float2 way = heading((real(piece) * 0.382F + in * in * 1.3F) * fullTurn) * (1 - 0.8F * in);
        const Float2 at = heart + Float2(way.x * 390, way.y * 150);
        const float burning = smoothStep(0.78F, 1, in);
        canvas.sprite(itemFrame(kind::crystal, seconds + real(piece)), at, 3,
                      faded(white, smoothStep(0, 0.1F, in) * (1 - burning)));
        canvas.star(at, 34 * burning, 4, 0.2F, faded(ink::bright, 4 * burning * (1 - burning)), burning / 4);
    }
}

/// The torch burns low, and what lives in the dark comes to look.
void drawLost(Canvas& canvas, const EndingPicture::Moment& moment) {
    const float seconds = moment.seconds;
    const Float2 ground = groundOf(canvas);
    const Float2 torch = ground + Float2(6, -10.5F) * heroZoom;
    const float left = mix(1.0F, 0.45F, smoothStep(0.5F, 5, seconds)) +
                       (moment.steady ? 0 : 0.03F * std::sin(seconds * 7) * std::sin(seconds * 2.3F));
    drawVault(canvas, torch, 420 * left, {0.56F, 0.33F, 0.15F});
    canvas.sprite(chestFrame(0), ground + Float2(330, -56), 4, {44, 48, 84});
    drawCastShadow(canvas, ground, 52);
    drawHero(canvas, moment.livery, ground, toColour(Rgb(1, 0.9F, 0.85F) * (0.4F + 0.6F * left)));
    canvas.glow(torch - Float2(0, 16), Float2(110, 110) * left, {255, 170, 70, 110});
    canvas.sprite(torchFrame(seconds), torch, heroZoom);
    for (int pair = 0; pair < 10; ++pair) {
        const float side = pair % 2 == 0 ? 1 : -1;
        const Float2 at = ground + Float2(side * (170 + 22 * real(pair)), -20 - 220 * chanceOf(pair, 11));
        const bool blinking = !moment.steady && cycleOf(seconds * 0.23F + chanceOf(pair, 1)) < 0.04F;
        const float opacity = blinking ? 0 : smoothStep(0, 0.6F, seconds - 1.2F - 3.5F * chanceOf(pair, 2));
        canvas.glow(at, {30, 18}, faded(dangerColour, 0.25F * opacity));
        for (const float eye : {-12.0F, 4.0F}) {
            canvas.rectangle({at.x + eye, at.y - 2, 8, 4}, faded(ink::alarm, opacity));
        }
    }
}

} // namespace

EndingPicture expeditionEnding(std::string_view ending) {
    if (ending == expedition::bankedEnding) {
        return {coinColour, drawHoard};
    }
    return ending == expedition::spentEnding ? EndingPicture{crystalColour, drawBlaze}
                                             : EndingPicture{ink::faint, drawLost};
}

} // namespace mazerace::client
