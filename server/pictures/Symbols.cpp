#include "server/pictures/Symbols.hpp"

#include <algorithm>

namespace mazerace::pictures {
namespace {

constexpr looks::Marker diamond{.points = 2};

void drawCoin(Bitmap& bitmap, Dot centre, int radius) {
    const int size = std::max(3, radius * 3 / 5);
    bitmap.disc(centre, size + 2, shade::night);
    bitmap.disc(centre, size, 0xdc9c20);
    bitmap.disc(centre, size - std::max(1, size / 4), looks::coin);
    bitmap.fill(centre - Dot{size / 8, size / 2}, {size / 8 * 2 + 1, size + 1}, 0x9c6014);
}

void drawTeleporter(Bitmap& bitmap, Dot centre, int radius) {
    bitmap.disc(centre, radius + 1, shade::night);
    int fifths = 5;
    for (const Colour ring : {looks::teleporter, Colour{0x401470}, Colour{0x7428b4}, looks::teleporter}) {
        bitmap.disc(centre, radius * fifths-- / 5, ring);
    }
    bitmap.disc(centre, radius / 5, 0xfcf0ff);
}

/// Stairs that lead down.
void drawExit(Bitmap& bitmap, Dot centre, int radius) {
    const Dot corner = centre - Dot{radius, radius};
    const int side = 2 * radius + 1;
    const int rim = std::max(1, radius / 6);
    bitmap.fill(corner - Dot{1, 1}, {side + 2, side + 2}, shade::night);
    int step = 0;
    for (const Colour tread : {0x0e4436U, 0x1c7c58U, 0x3cbc84U, 0xdcfff0U}) {
        const int top = side * step++ / 4;
        bitmap.fill(corner + Dot{0, top}, {side, side - top}, tread);
    }
    bitmap.frame(corner, {side, side}, rim, looks::wayOut);
}

void drawSpikes(Bitmap& bitmap, Dot centre, int radius) {
    const int apart = radius / 2;
    for (const Dot offset : {Dot{-1, -1}, Dot{1, -1}, Dot{-1, 1}, Dot{1, 1}}) {
        bitmap.star(centre + offset * apart, apart + 2, looks::markers[1], shade::night);
        bitmap.star(centre + offset * apart, apart - 1, looks::markers[1], 0x929cb0);
    }
}

void drawKeycard(Bitmap& bitmap, Dot centre, int radius, int rank) {
    constexpr std::array<std::size_t, 3> symbols{1, 0, 2};
    const Dot half{radius, radius * 3 / 4};
    bitmap.fill(centre - half - Dot{1, 1}, half * 2 + Dot{3, 3}, shade::night);
    bitmap.fill(centre - half, half * 2 + Dot{1, 1}, looks::colourOfCard(rank));
    bitmap.star(centre, radius / 2, looks::markers.at(symbols.at(static_cast<std::size_t>(rank) % symbols.size())),
                shade::night);
}

void drawDoor(Bitmap& bitmap, Dot centre, int radius, int rank, bool upright) {
    const Dot half = upright ? Dot{radius / 3, radius * 3 / 2} : Dot{radius * 3 / 2, radius / 3};
    bitmap.fill(centre - half - Dot{1, 1}, half * 2 + Dot{3, 3}, shade::night);
    bitmap.fill(centre - half, half * 2 + Dot{1, 1}, looks::colourOfCard(rank));
}

void drawArtifact(Bitmap& bitmap, Dot centre, int radius) {
    bitmap.star(centre, radius + 3, {.points = 8, .inner = 0.6F}, shade::night);
    bitmap.star(centre, radius + 1, {.points = 8, .inner = 0.6F}, looks::coin);
}

} // namespace

void drawObject(Bitmap& bitmap, Dot centre, int radius, const Thing& thing) {
    switch (typeOf(thing.kind).symbol) {
        using enum ThingType::Symbol;
    case Speck:
        bitmap.disc(centre, std::max(1, radius / 4), looks::coin);
        break;
    case Coin:
        drawCoin(bitmap, centre, radius);
        break;
    case Card:
        drawKeycard(bitmap, centre, radius, thing.detail & 7);
        break;
    case Bars:
        drawDoor(bitmap, centre, radius, thing.detail & 7, (thing.detail & 8) != 0);
        break;
    case Star:
        drawArtifact(bitmap, centre, radius);
        break;
    case Ring:
        drawTeleporter(bitmap, centre, radius);
        break;
    case Exit:
        drawExit(bitmap, centre, radius);
        break;
    case Spikes:
        drawSpikes(bitmap, centre, radius);
        break;
    case None:
        break;
    }
}

// A chequered plate.
void drawStart(Bitmap& bitmap, Dot centre, int radius) {
    const int square = std::max(2, radius / 2);
    const Dot corner = centre - Dot{square, square} * 2;
    bitmap.fill(corner - Dot{2, 2}, Dot{4, 4} * (square + 1), shade::night);
    forEachDot({}, {4, 4}, [&](Dot at) {
        bitmap.fill(corner + at * square, {square, square}, (at.x + at.y) % 2 == 0 ? shade::bright : shade::edge);
    });
}

void drawArrival(Bitmap& bitmap, Dot centre, int radius) {
    bitmap.star(centre, radius + 4, diamond, shade::night);
    bitmap.star(centre, radius + 1, diamond, looks::teleporter);
    bitmap.star(centre, radius * 2 / 3, diamond, shade::night);
    bitmap.star(centre, radius / 3, diamond, shade::bright);
}

void drawRacer(Bitmap& bitmap, Dot centre, int radius, int livery, bool finished) {
    const int ring = std::max(1, radius / 6);
    if (finished) {
        bitmap.disc(centre, radius + 1, shade::night);
        bitmap.disc(centre, radius, looks::coin);
    }
    bitmap.disc(centre, radius - ring, shade::night);
    bitmap.star(centre, radius * 3 / 5, looks::markers.at(looks::shapeOf(livery)), looks::colourOf(livery));
}

void drawBorder(Bitmap& bitmap, Dot corner, Dot size) {
    constexpr int gap = 5;
    constexpr int arm = 22;
    constexpr int thick = 3;
    corner = corner - Dot{gap, gap};
    size = size + Dot{gap, gap} * 2;
    bitmap.frame(corner, size, 2, shade::edge);
    forEachDot({}, {2, 2}, [&](Dot far) {
        for (const Dot bar : {Dot{arm, thick}, Dot{thick, arm}}) {
            bitmap.fill(corner + Dot{far.x * (size.x - bar.x), far.y * (size.y - bar.y)}, bar, shade::brass);
        }
    });
}

} // namespace mazerace::pictures
