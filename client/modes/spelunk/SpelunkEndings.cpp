// The moving pictures of how a flight ends: the pyramid from outside, at dawn or by night.
#include "client/features/combat/CombatLook.hpp"
#include "client/features/flight/FlightLook.hpp"
#include "client/look/sprites/Atlas.hpp"
#include "client/modes/spelunk/SpelunkLook.hpp"
#include "client/modes/spelunk/SpelunkUi.hpp"
#include "client/ui/screens/results/EndingPage.hpp"

namespace mazerace::client {
namespace {

constexpr float burstSeconds = 1.3F;
constexpr float courseHeight = 12;

struct Valley {
    Float2 peak;
    float horizon = 0;
    float dawn = 0; ///< From 0 to 1.

    Rgba lit(Rgb night, Rgb day, float shade = 1) const { return toColour(mix(night, day, dawn) * shade); }
};

/// In bands, as an old machine would have drawn it.
void drawSky(Canvas& canvas, const Valley& valley, const EndingPicture::Moment& moment) {
    constexpr int bands = 22;
    const Float2 size = canvas.size();
    for (int band = 0; band < bands; ++band) {
        const float low = real(band) / (bands - 1);
        const Rgb rose = mix(Rgb(0.16F, 0.24F, 0.52F), Rgb(0.86F, 0.42F, 0.46F), smoothStep(0, 0.7F, low));
        canvas.rectangle({0, valley.horizon * real(band) / bands, size.x + 2, size.y},
                         valley.lit(mix(Rgb(0.015F, 0.015F, 0.06F), Rgb(0.08F, 0.09F, 0.22F), low),
                                    mix(rose, Rgb(1, 0.82F, 0.46F), smoothStep(0.5F, 1, low))));
    }
    for (int star = 0; star < 70; ++star) {
        const Float2 at(size.x * chanceOf(star, 0), valley.horizon * 0.85F * chanceOf(star, 1));
        const float twinkle = moment.steady ? 0.5F : pulse(moment.seconds + 9 * chanceOf(star, 2), 0.3F);
        const float side = star % 6 == 0 ? 3 : 2;
        canvas.rectangle({at.x, at.y, side, side}, faded(ink::bright, (0.3F + 0.6F * twinkle) * (1 - valley.dawn)));
    }
}

void drawDunes(Canvas& canvas, const Valley& valley, int ridge) {
    constexpr float step = 6;
    const float near = real(ridge);
    for (int column = 0; real(column) * step < canvas.size().x + 2; ++column) {
        const float x = real(column) * step;
        const float swell = 9 * std::sin(x / (70 + 30 * near) + 2.1F * near) + 4 * std::sin(x / 37 + near);
        const float top = 3 * std::round((valley.horizon - 8 + 24 * near + swell) / 3);
        const auto sand = [&](float shade) { return valley.lit({0.07F, 0.07F, 0.15F}, {0.8F, 0.48F, 0.28F}, shade); };
        canvas.rectangle({x, top, step, canvas.size().y}, sand(1 - 0.24F * near));
        canvas.rectangle({x, top, step, 3}, sand(1.25F - 0.24F * near));
    }
}

/// The light comes from the right. The first `gone` courses are missing.
void drawPyramid(Canvas& canvas, const Valley& valley, Float2 peak, float scale, int gone) {
    const float course = courseHeight * scale;
    for (int row = gone; peak.y + real(row) * course < valley.horizon + 30; ++row) {
        const float top = peak.y + real(row) * course;
        const float width = course * 1.2F;
        for (int column = -row - 1; column <= row; ++column) {
            const bool sunny = real(column) >= real(row) * -0.25F - 0.5F;
            const float shade = (sunny ? 1 : 0.58F) * (0.9F + 0.16F * chanceOf(row, column / 2));
            const auto stone = [&](float more) {
                return valley.lit({0.15F, 0.15F, 0.27F}, {0.93F, 0.64F, 0.33F}, shade * more);
            };
            canvas.gradient({peak.x + real(column) * width, top, width, course}, stone(1.08F), stone(0.8F));
        }
    }
}

void drawValley(Canvas& canvas, const Valley& valley, int gone) {
    const Float2 size = canvas.size();
    drawPyramid(canvas, valley, {size.x * 0.07F, valley.horizon - 50}, 0.5F, 0);
    drawPyramid(canvas, valley, {size.x * 0.92F, valley.horizon - 38}, 0.5F, 0);
    drawDunes(canvas, valley, 0);
    drawPyramid(canvas, valley, valley.peak, 1, gone);
    drawDunes(canvas, valley, 1);
    drawDunes(canvas, valley, 2);
}

/// Straight up from the peak, and then in a long loop over the valley.
Float2 escapePath(Float2 peak, float flown) {
    const float away = smoothStep(0.5F, 3.2F, flown);
    const float loop = (flown - 2) * 0.55F;
    const Float2 climb = peak + Float2(0, 20 - 108 * (1 - std::exp(-2.4F * flown)));
    return mix(climb, peak + Float2(130 + 190 * std::sin(loop), -74 + 22 * std::sin(2 * loop)), away);
}

void drawBurst(Canvas& canvas, Float2 peak, float flown) {
    for (int stone = 0; stone < 36 && flown < 2; ++stone) {
        const Float2 speed =
            heading((0.56F + 0.38F * chanceOf(stone, 0)) * fullTurn) * (110 + 230 * chanceOf(stone, 1));
        const Float2 at = peak + Float2(0, 18) + speed * flown + Float2(0, 190 * flown * flown);
        const float side = 4 + 8 * chanceOf(stone, 2);
        canvas.rectangle({at.x, at.y, side, side}, toColour({0.8F, 0.56F, 0.3F}, smoothStep(2, 1.3F, flown)));
    }
    for (int blast = 0; blast < 5; ++blast) {
        if (const float age = (flown - 0.09F * real(blast)) / 0.7F; age > 0 && age < 1) {
            const Float2 aside(70 * (chanceOf(blast, 4) - 0.5F) * real(std::min(blast, 1)),
                               6 + 20 * chanceOf(blast, 5));
            canvas.sprite(blastFrame(age, false), peak + aside, blast == 0 ? 4 : 2);
        }
    }
}

void drawEscapingShip(Canvas& canvas, const EndingPicture::Moment& moment, Float2 peak, float flown) {
    const Float2 at = escapePath(peak, flown);
    const Float2 way = escapePath(peak, flown + 0.05F) - at;
    const float facing = std::atan2(way.y, way.x);
    for (int puff = 40; puff > 0; --puff) {
        const float age = real(puff) / 40;
        const Float2 was = escapePath(peak, std::max(0.0F, flown - age * 0.9F));
        const float side = 12 * (1 - age) + 2;
        const Float2 corner = was - heading(facing) * 26.0F * (1 - age) - Float2(side, side) / 2.0F;
        canvas.rectangle({corner.x, corner.y, side, side},
                         toColour(mix(Rgb(1, 0.95F, 0.7F), Rgb(1, 0.4F, 0.15F), saturate(3 * age)), 0.7F * (1 - age)));
    }
    const Float2 disc = escapePath(peak, std::max(0.0F, flown - 0.45F)) + Float2(0, 46 * smoothStep(0.3F, 1.2F, flown));
    const float out = smoothStep(0.3F, 0.6F, flown);
    drawRays(canvas, disc, 10, flown * 0.04F, 130 * out, faded(ink::bright, 0.55F));
    canvas.glow(disc, Float2(70, 60) * out, faded(ink::bright, 0.7F));
    canvas.sprite(artifactFrame(flown), disc, 3, faded(white, out));
    drawShip(canvas, moment.livery, at, 4, facing, faded(white, smoothStep(0, 0.1F, flown)));
}

void drawEscape(Canvas& canvas, const EndingPicture::Moment& moment) {
    const Float2 size = canvas.size();
    const float flown = moment.seconds - burstSeconds;
    const Valley valley{{size.x * 0.36F, size.y * 0.42F}, size.y - 62, smoothStep(0, 3.5F, flown)};
    drawSky(canvas, valley, moment);

    const Float2 sun(size.x * 0.73F, valley.horizon + 56 - 100 * smoothStep(0, 6, flown));
    drawRays(canvas, sun, 16, moment.seconds * 0.008F, 620 * valley.dawn, faded(artifactColour, 0.32F));
    canvas.glow(sun, {260, 190}, faded(ink::bright, 0.6F * valley.dawn));
    canvas.star(sun, 46, 24, 1, faded(paler(artifactColour, 0.7F), valley.dawn));
    drawValley(canvas, valley, flown > 0 ? 2 : 0);

    // The light leaks between the stones before they give.
    const float leak = smoothStep(-1, 0, flown) * smoothStep(2.5F, 0, flown);
    const Float2 crack = valley.peak + Float2(0, 20);
    drawRays(canvas, crack, 9, 0.03F, 240 * leak, faded(artifactColour, 0.7F));
    canvas.glow(crack, Float2(90, 80) * leak, faded(paler(artifactColour, 0.5F), 0.9F));
    if (flown > 0) {
        drawEscapingShip(canvas, moment, valley.peak, flown);
        drawBurst(canvas, valley.peak, flown);
    }
}

void drawEntombed(Canvas& canvas, const EndingPicture::Moment& moment) {
    const Float2 size = canvas.size();
    const Valley valley{{size.x / 2, size.y * 0.16F}, size.y - 62};
    drawSky(canvas, valley, moment);
    const Float2 moon(size.x * 0.82F, 70);
    canvas.glow(moon, {110, 110}, faded(daylightColour, 0.25F));
    canvas.star(moon, 26, 20, 1, daylightColour);
    drawValley(canvas, valley, 0);

    // A chamber is cut open to show the ship, whose lamp is failing.
    const Box chamber{valley.peak.x - 86, valley.peak.y + 12 * courseHeight, 172, 7 * courseHeight};
    const float lamp = mix(1.0F, 0.4F, smoothStep(0.5F, 5, moment.seconds));
    const float beacon = moment.steady ? 0.5F : pulse(moment.seconds, 0.5F);
    const Float2 rest(chamber.centre().x, chamber.bottom() - 26);
    canvas.rectangle(shrunk(chamber, -3, -3), {58, 50, 70});
    canvas.rectangle(chamber, {6, 5, 10});
    canvas.glow(rest - Float2(0, 10), {86, 44}, faded({255, 170, 70}, 0.6F * lamp));
    drawShip(canvas, moment.livery, rest, 3, 0.35F, toColour(Rgb(1, 0.9F, 0.85F) * (0.45F + 0.55F * lamp)));
    canvas.glow(rest - Float2(0, 4), {26, 26}, faded(dangerColour, 0.7F * beacon * beacon));
}

} // namespace

EndingPicture spelunkEnding(std::string_view ending) {
    return ending.empty() ? EndingPicture{ink::faint, drawEntombed} : EndingPicture{artifactColour, drawEscape};
}

} // namespace mazerace::client
