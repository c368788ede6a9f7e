#include "client/ui/watch/FloorMarks.hpp"

#include "client/render/SpectatorRenderer.hpp"
#include "common/base/Text.hpp"

#include <ranges>

namespace mazerace::client {
namespace {

constexpr std::size_t mostNames = 12;

void drawSymbol(Canvas& canvas, const DrawnThing& thing, const MapSpot& spot) {
    const float radius = spot.radius();
    if (thing.look->mark != nullptr) {
        thing.look->mark(canvas, thing, spot);
    } else if (thing.thing.kind == kind::exit) {
        canvas.star(spot.at, radius + 3, 4, 0.707F, ink::night, 0.125F);
        canvas.star(spot.at, radius + 1, 4, 0.707F, exitColour, 0.125F);
        canvas.star(spot.at, radius - 2, 4, 0.707F, thing.open ? white : ink::night, 0.125F);
    } else if (thing.look->frame != nullptr) {
        canvas.star(spot.at, radius, 4, 0.45F, faded(ink::night, 0.7F * thing.opacity));
        canvas.star(spot.at, radius - 1.5F, 4, 0.45F, thing.glow(1));
    }
}

void markObjects(Canvas& canvas, const SpectatorScene& spectatorScene, int maze, const Placement& placement,
                 std::optional<Seat> subject) {
    const float tile = canvas.toUnits({placement.zoom * tilePixels, 0}).x;
    std::vector<DrawnThing> things = drawnThings(
        *spectatorScene.traits, spectatorScene.mazes.at(static_cast<std::size_t>(maze)).things, spectatorScene.view);
    // The exit is first among the things, and must not lie under a crowd of coins. What moves lies over it all.
    std::ranges::reverse(things);
    std::ranges::stable_sort(things, {}, [](const DrawnThing& thing) { return typeOf(thing.thing.kind).moves; });
    for (DrawnThing& thing : things) {
        const Float2 at = canvas.toUnits(placement.toWindow(thing.at));
        thing.opacity = prominenceOf(thing, spectatorScene, subject);
        if (placement.zoom < smallestSpriteZoom && thing.opacity > 0) {
            drawSymbol(canvas, thing, {at, tile});
        }
        if (thing.isWayOut()) {
            const float drop = std::max(6.0F, tile / 2) + 9;
            const bool inSight = Box{0, 0, canvas.size().x, canvas.size().y}.contains(at);
            const bool atFoot = inSight && at.y + drop + 8 > canvas.size().y;
            canvas.text(capitalised(std::string(exitName(*spectatorScene.traits, spectatorScene.view))),
                        Float2(inSight ? std::clamp(at.x, 22.0F, std::max(22.0F, canvas.size().x - 22)) : at.x,
                               at.y + (atFoot ? -drop : drop)),
                        {14, exitColour, Align::Centre, 80, true});
        }
    }
}

/// Empty for one who is not on show.
std::optional<Float2> spotOnCanvas(const Canvas& canvas, const ShownRacer& racer, const AudiencePlacements& mazes) {
    const auto maze = mazes.find(racer.maze.value_or(-1));
    if ((!racer.inMaze && !racer.racer.flying) || maze == mazes.end()) {
        return std::nullopt;
    }
    const Float2 at = canvas.toUnits(maze->second.toWindow(real(racer.racer.feet)));
    return Box{0, 0, canvas.size().x, canvas.size().y + 40}.contains(at) ? std::optional(at) : std::nullopt;
}

Box bodyAt(const Canvas& canvas, const SpectatorScene& spectatorScene, Float2 feet, float zoom) {
    return zoom < smallestSpriteZoom
               ? Box{feet.x - 7, feet.y - 7, 14, 14}
               : racerBody(feet, lookOf(*spectatorScene.traits).nameHeight, canvas.toUnits({zoom, 0}).x);
}

} // namespace

void drawFloorMarks(Canvas& canvas, const SpectatorScene& spectatorScene, const AudiencePlacements& mazes,
                    std::optional<Seat> subject, NameTags& names) {
    for (const auto& [maze, placement] : mazes) {
        markObjects(canvas, spectatorScene, maze, placement, subject);
    }

    // The leaders are named, and whoever is being followed.
    std::vector<NameTags::Bearer> bearers;
    for (const ShownRacer& racer : spectatorScene.racers) {
        if (const std::optional<Float2> at = spotOnCanvas(canvas, racer, mazes)) {
            const float zoom = mazes.at(*racer.maze).zoom;
            const float opacity = racer.racer.ghost ? 0.7F : 1;
            bearers.push_back({&racer.racer, bodyAt(canvas, spectatorScene, *at, zoom),
                               bearers.size() < mostNames || racer.seat == subject ? opacity : 0,
                               zoom >= smallestSpriteZoom});
        }
    }
    NameTags::fadeHidden(bearers);
    for (const NameTags::Bearer& bearer : std::views::reverse(bearers)) {
        if (!bearer.shape) {
            canvas.disc(bearer.body.centre(), 8, faded(ink::night, bearer.racer->ghost ? 0.4F : 0.85F));
            canvas.marker(bearer.racer->livery, bearer.body.centre(), 6, bearer.racer->ghost ? ghostOpacity : 1);
        }
    }

    // In the order of their seats, or the names would swap at every step of a close race.
    std::ranges::sort(bearers, {}, [&](const NameTags::Bearer& bearer) {
        return std::pair(bearer.racer->seat != subject, bearer.racer->seat);
    });
    names.draw(canvas, bearers);
}

std::optional<Seat> racerNear(const Canvas& canvas, const SpectatorScene& spectatorScene,
                              const AudiencePlacements& mazes, Float2 point) {
    std::optional<Seat> nearest;
    float reach = 30;
    for (const ShownRacer& racer : spectatorScene.racers) {
        const std::optional<Float2> at = spotOnCanvas(canvas, racer, mazes);
        if (const float distance = at ? magnitude(*at - Float2(0, 10) - point) : reach; distance < reach) {
            reach = distance;
            nearest = racer.seat;
        }
    }
    return nearest;
}

} // namespace mazerace::client
