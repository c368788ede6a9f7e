#include "client/ui/watch/FloorMarks.hpp"

#include "client/render/Panorama.hpp"
#include "common/base/Text.hpp"

#include <ranges>

namespace mazerace::client {
namespace {

constexpr std::size_t mostNames = 12;
constexpr float nameSize = 16;
constexpr float nameHeight = 19;

void drawSymbol(Canvas& canvas, const DrawnThing& thing, const MapSpot& spot) {
    const float radius = spot.radius();
    if (thing.look->mark != nullptr) {
        thing.look->mark(canvas, thing, spot);
    } else if (thing.thing.kind == kind::exit) {
        canvas.star(spot.at, radius + 3, 4, 0.707F, ink::night, 0.125F);
        canvas.star(spot.at, radius + 1, 4, 0.707F, exitColour, 0.125F);
        canvas.star(spot.at, radius - 2, 4, 0.707F, thing.open ? sf::Color::White : ink::night, 0.125F);
    } else if (thing.look->frame != nullptr) {
        canvas.star(spot.at, radius, 4, 0.45F, faded(ink::night, 0.7F * thing.opacity));
        canvas.star(spot.at, radius - 1.5F, 4, 0.45F, thing.glow(1));
    }
}

void markObjects(Canvas& canvas, const Showing& showing, int maze, const Placement& placement,
                 std::optional<Seat> subject) {
    const float tile = canvas.toUnits({placement.zoom * tilePixels, 0}).x;
    std::vector<DrawnThing> things =
        drawnThings(*showing.traits, showing.mazes.at(static_cast<std::size_t>(maze)).things, showing.view);
    // The exit is first among the things, and must not lie under a crowd of coins. What moves lies over it all.
    std::ranges::reverse(things);
    std::ranges::stable_sort(things, {}, [](const DrawnThing& thing) { return typeOf(thing.thing.kind).moves; });
    for (DrawnThing& thing : things) {
        const Float2 at = canvas.toUnits(placement.toWindow(thing.at));
        thing.opacity = prominenceOf(thing, showing, subject);
        if (placement.zoom < smallestSpriteZoom && thing.opacity > 0) {
            drawSymbol(canvas, thing, {at, tile});
        }
        if (thing.isWayOut()) {
            const float drop = std::max(6.0F, tile / 2) + 9;
            const bool inSight = Box{0, 0, canvas.size().x, canvas.size().y}.contains(at);
            const bool atFoot = inSight && at.y + drop + 8 > canvas.size().y;
            canvas.text(capitalised(std::string(exitName(*showing.traits, showing.view))),
                        Float2(inSight ? std::clamp(at.x, 22.0F, std::max(22.0F, canvas.size().x - 22)) : at.x,
                               at.y + (atFoot ? -drop : drop)),
                        {14, exitColour, Align::Centre, 80, true});
        }
    }
}

/// Empty for one who is not on show.
std::optional<Float2> spotOnCanvas(const Canvas& canvas, const ShownRacer& racer, const Placements& mazes) {
    const auto maze = mazes.find(racer.maze.value_or(-1));
    if (!racer.inMaze || maze == mazes.end()) {
        return std::nullopt;
    }
    const Float2 at = canvas.toUnits(maze->second.toWindow(real(racer.racer.feet)));
    return Box{0, 0, canvas.size().x, canvas.size().y + 40}.contains(at) ? std::optional(at) : std::nullopt;
}

/// Above the body if there is room, or else beside it or below. In a crowd a name gives way to the racers themselves,
/// and to the names before it.
std::optional<Box> roomForName(const Canvas& canvas, Box body, float width, const std::vector<Box>& taken) {
    const Float2 above(body.centre().x - width / 2, body.top - nameHeight);
    const Float2 line(0, nameHeight);
    for (const Float2 corner : {above, Float2(body.right() + 2, body.top), Float2(body.left - width - 2, body.top),
                                Float2(above.x, body.bottom()), above - line, Float2(above.x, body.bottom()) + line}) {
        const Box box{std::max(2.0F, std::min(corner.x, canvas.size().x - width - 2)), corner.y, width, nameHeight};
        const auto overlaps = [&](const Box& other) {
            constexpr float give = 3;
            return other.top + give < box.bottom() && box.top + give < other.bottom() && other.left < box.right() &&
                   box.left < other.right();
        };
        if (box.top > -3 && box.bottom() < canvas.size().y && std::ranges::none_of(taken, overlaps)) {
            return box;
        }
    }
    return std::nullopt;
}

Box bodyAt(const Canvas& canvas, Float2 feet, float zoom) {
    if (zoom < smallestSpriteZoom) {
        return {feet.x - 7, feet.y - 7, 14, 14};
    }
    const float pixel = canvas.toUnits({zoom, 0}).x;
    return {feet.x - 7 * pixel, feet.y - 19 * pixel, 14 * pixel, 22 * pixel};
}

void nameRacer(Canvas& canvas, const SceneRacer& racer, Float2 feet, float zoom, std::vector<Box>& taken) {
    const bool small = zoom < smallestSpriteZoom; // Its shape is then where it stands, and need not be by its name too.
    const float shape = small ? 0 : 16;
    const float width = std::min(canvas.widthOf(racer.name, nameSize), 110.0F) + shape + 2;
    const std::optional<Box> box = roomForName(canvas, bodyAt(canvas, feet, zoom), width, taken);
    if (!box) {
        return;
    }
    taken.push_back(*box);
    const float opacity = racer.ghost ? 0.7F : 1;
    if (!small) {
        canvas.disc({box->left + 6, box->centre().y}, 7.5F, faded(ink::night, 0.75F));
        canvas.marker(racer.livery, {box->left + 6, box->centre().y}, 5.5F, opacity);
    }
    canvas.text(racer.name, {box->left + shape, box->centre().y},
                {nameSize, faded(paler(liveryColour(racer.livery), 0.45F), opacity), Align::Left, 111, true});
}

} // namespace

void drawFloorMarks(Canvas& canvas, const Showing& showing, const Placements& mazes, std::optional<Seat> subject) {
    for (const auto& [maze, placement] : mazes) {
        markObjects(canvas, showing, maze, placement, subject);
    }

    std::vector<std::pair<const ShownRacer*, Float2>> racers;
    std::vector<Box> taken;
    for (const ShownRacer& racer : showing.racers) {
        if (const std::optional<Float2> at = spotOnCanvas(canvas, racer, mazes)) {
            racers.emplace_back(&racer, *at);
            taken.push_back(bodyAt(canvas, *at, mazes.at(*racer.maze).zoom));
        }
    }
    for (const auto& [racer, at] : std::views::reverse(racers)) {
        if (mazes.at(*racer->maze).zoom < smallestSpriteZoom) {
            canvas.disc(at, 8, faded(ink::night, racer->racer.ghost ? 0.4F : 0.85F));
            canvas.marker(racer->racer.livery, at, 6, racer->racer.ghost ? ghostOpacity : 1);
        }
    }

    // The leaders are named, but in the order of their seats, or the names would swap at every step of a close race.
    std::ranges::stable_partition(racers, [&](const auto& entry) { return entry.first->seat == subject; });
    racers.resize(std::min(racers.size(), mostNames));
    std::ranges::sort(racers, {},
                      [&](const auto& entry) { return std::pair(entry.first->seat != subject, entry.first->seat); });
    for (const auto& [racer, at] : racers) {
        nameRacer(canvas, racer->racer, at, mazes.at(*racer->maze).zoom, taken);
    }
}

std::optional<Seat> racerNear(const Canvas& canvas, const Showing& showing, const Placements& mazes, Float2 point) {
    std::optional<Seat> nearest;
    float reach = 30;
    for (const ShownRacer& racer : showing.racers) {
        const std::optional<Float2> at = spotOnCanvas(canvas, racer, mazes);
        if (const float distance = at ? magnitude(*at - Float2(0, 10) - point) : reach; distance < reach) {
            reach = distance;
            nearest = racer.seat;
        }
    }
    return nearest;
}

} // namespace mazerace::client
