#include "client/ui/screens/menus/Logo.hpp"

#include "client/look/sprites/SpriteBatch.hpp"

namespace mazerace::client {
namespace {

constexpr auto bricks = std::to_array<std::string_view>({
    "##     ##   ###   ####### ####### ######    ###    #####  #######",
    "###   ###  ## ##       ## ##      ##   ##  ## ##  ##   ## ##     ",
    "#### #### ##   ##     ### ##      ##   ## ##   ## ##      ##     ",
    "## ### ## ##   ##    ###  ##      ##   ## ##   ## ##      ##     ",
    "##  #  ## ##   ##   ###   #####   ######  ##   ## ##      #####  ",
    "##     ## #######  ###    ##      ## ##   ####### ##      ##     ",
    "##     ## ##   ## ###     ##      ##  ##  ##   ## ##      ##     ",
    "##     ## ##   ## ##      ##      ##   ## ##   ## ##   ## ##     ",
    "##     ## ##   ## ####### ####### ##   ## ##   ##  #####  #######",
});
constexpr int brickColumns = static_cast<int>(bricks.front().size());
constexpr int courses = static_cast<int>(bricks.size());
constexpr float brickWidth = 11;
constexpr float brickHeight = 12;
constexpr float depth = 12;

template <typename Visit>
void forEachBrick(Float2 centre, Visit visit) {
    const Float2 corner = centre - Float2(brickColumns * brickWidth, courses * brickHeight + depth) / 2.0F;
    for (int y = 0; y < courses; ++y) {
        for (int x = 0; x < brickColumns; ++x) {
            if (bricks.at(static_cast<std::size_t>(y)).at(static_cast<std::size_t>(x)) == '#') {
                visit(x, y,
                      Box{corner.x + real(x) * brickWidth, corner.y + real(y) * brickHeight, brickWidth, brickHeight});
            }
        }
    }
}

/// Gold above and ember below, with a gleam that crosses now and then. A brick is two columns long.
Rgb brickColour(int x, int y, float seconds) {
    const float down = real(y) / (courses - 1);
    const Rgb base = down < 0.5F ? mix(Rgb(1, 0.95F, 0.72F), Rgb(1, 0.76F, 0.28F), down * 2)
                                 : mix(Rgb(1, 0.76F, 0.28F), Rgb(0.9F, 0.4F, 0.14F), down * 2 - 1);
    const float wear = 0.9F + real(scatter((x + y) / 2, y, 7) % 11) / 100;
    const float gleam = smoothStep(5, 0, std::abs(real(x + y) - (std::fmod(seconds, 6.0F) * 45 - 30)));
    return mix(base * wear, Rgb(1, 1, 0.94F), gleam * 0.7F);
}

} // namespace

void drawLogo(Canvas& canvas, Float2 centre, float seconds, bool steady) {
    const float lightSeconds = steady ? 0 : seconds;
    canvas.glow(centre, {520, 150}, {255, 130, 40, 56});
    forEachBrick(centre, [&](int, int, Box box) {
        canvas.rectangle({box.left - 4, box.top - 4, box.width + 8, box.height + depth + 8}, {18, 9, 14});
    });
    forEachBrick(centre, [&](int, int, Box box) {
        canvas.gradient({box.left, box.bottom(), box.width, depth}, {128, 52, 28}, {62, 24, 26});
    });
    forEachBrick(centre, [&](int x, int y, Box box) {
        const Rgb colour = brickColour(x, y, lightSeconds);
        const Rgba mortar = toColour(Rgb(colour.x * 0.8F, colour.y * 0.66F, colour.z * 0.55F));
        canvas.rectangle(box, mortar);
        const float joint = (x + y) % 2 == 0 ? 0.0F : 1.0F;
        canvas.gradient({box.left, box.top, box.width - joint, box.height - 1}, paler(toColour(colour), 0.18F),
                        toColour(colour));
    });

    for (const float side : {-1.0F, 1.0F}) {
        const Float2 torch = centre + Float2(side * (brickColumns * brickWidth / 2 + 50), 0);
        const float reach = 104 + 8 * pulse(lightSeconds + side, 2.3F) + 6 * pulse(lightSeconds, 3.7F);
        canvas.glow(torch - Float2(0, 22), {reach, reach}, {255, 170, 70, 120});
        canvas.sprite(torchFrame(seconds + 1 + side / 8), torch - Float2(4, 0), 8);
    }
}

} // namespace mazerace::client
