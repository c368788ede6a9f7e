#include "client/ui/watch/FloorMarks.hpp"

#include "client/render/Atlas.hpp"
#include "client/render/Livery.hpp"
#include "client/render/Panorama.hpp"
#include "client/ui/Landmarks.hpp"
#include "client/ui/Wording.hpp"

#include <ranges>

namespace mazerace::client {
namespace {

constexpr std::size_t mostNames = 12;
constexpr float nameSize = 16;
constexpr float nameHeight = 19;

void drawSymbol(Canvas& canvas, const SceneObject& object, Float2 at, float tile, float opacity) {
    const float radius = std::clamp(tile * 0.55F, 4.5F, 6.5F);
    switch (object.kind) {
    case SceneObject::Kind::Coin:
        canvas.disc(at, radius * 0.5F + 1, faded(ink::night, 0.7F * opacity));
        canvas.disc(at, radius * 0.5F, faded(coinColour, opacity));
        break;
    case SceneObject::Kind::Dot:
        canvas.star(at, std::max(1.2F, tile * 0.14F), 2, 1, ink::bright);
        break;
    case SceneObject::Kind::Orb:
        canvas.disc(at, radius * 0.7F, ink::bright);
        break;
    case SceneObject::Kind::Teleporter:
        canvas.star(at, radius + 1.5F, 2, 0.9F, ink::night);
        canvas.star(at, radius, 2, 0.9F, paler(teleporterColour, 0.2F));
        break;
    case SceneObject::Kind::Exit:
    case SceneObject::Kind::Chest:
    case SceneObject::Kind::Mouth:
    case SceneObject::Kind::Portal:
        canvas.star(at, radius + 3, 4, 0.707F, ink::night, 0.125F);
        canvas.star(at, radius + 1, 4, 0.707F, exitColour, 0.125F);
        canvas.star(at, radius - 2, 4, 0.707F, object.open ? sf::Color::White : ink::night, 0.125F);
        break;
    case SceneObject::Kind::Crystal:
        canvas.star(at, radius + 0.5F, 2, 0.7F, faded(ink::night, 0.7F * opacity));
        canvas.star(at, radius - 1, 2, 0.7F, faded(crystalColour, opacity));
        break;
    case SceneObject::Kind::Heart:
    case SceneObject::Kind::Scattergun:
    case SceneObject::Kind::Lance:
        canvas.star(at, radius, 4, 0.45F, faded(ink::night, 0.7F * opacity));
        canvas.star(at, radius - 1.5F, 4, 0.45F,
                    faded(object.kind == SceneObject::Kind::Heart ? heartColour : coinColour, opacity));
        break;
    case SceneObject::Kind::Door:
        drawDoorSign(canvas, object, at, tile / tilePixels);
        break;
    case SceneObject::Kind::Keycard:
    case SceneObject::Kind::Artifact:
        drawPrizeSign(canvas, object.rank, at, radius + 2, faded(ink::night, opacity));
        drawPrizeSign(canvas, object.rank, at, radius, faded(colourOfPrize(object.rank), opacity));
        break;
    case SceneObject::Kind::Web:
    case SceneObject::Kind::Lamp: // Its light shows where it is.
        break;
    case SceneObject::Kind::Spikes:
        canvas.star(at, std::max(1.5F, tile * 0.38F), 3, 0.5F,
                    toColour(mix(Rgb(0.5F, 0.36F, 0.42F), toRgb(dangerColour), saturate(object.raised))));
        break;
    }
}

void markObjects(Canvas& canvas, const Showing& showing, int maze, const Placement& placement,
                 std::optional<Seat> subject) {
    const float tile = canvas.toUnits({placement.zoom * tilePixels, 0}).x;
    // The exit is first among the objects, and must not lie under a crowd of coins.
    for (const ShownObject& shown : std::views::reverse(showing.mazes.at(static_cast<std::size_t>(maze)).objects)) {
        const Float2 at = canvas.toUnits(placement.toWindow(real(shown.object.centre)));
        const float opacity = prominenceOf(shown, showing, subject);
        if (placement.zoom < smallestSpriteZoom && opacity > 0) {
            drawSymbol(canvas, shown.object, at, tile, opacity);
        }
        if (isWayOut(shown.object)) {
            const float drop = std::max(6.0F, tile / 2) + 9;
            const bool inSight = Box{0, 0, canvas.size().x, canvas.size().y}.contains(at);
            const bool atFoot = inSight && at.y + drop + 8 > canvas.size().y;
            canvas.text(shown.object.kind == SceneObject::Kind::Chest
                            ? "Chest"
                            : capitalised(std::string(showing.traits->exitWord)),
                        Float2(inSight ? std::clamp(at.x, 22.0F, std::max(22.0F, canvas.size().x - 22)) : at.x,
                               at.y + (atFoot ? -drop : drop)),
                        {14, exitColour, Align::Centre, 80, true});
        }
    }
}

void markEnemies(Canvas& canvas, const Fray& fray, const Placement& placement) {
    for (const SceneEnemy& enemy : fray.enemies) {
        const EnemyLook& look = enemyLookOf(enemy.kind);
        const Float2 at = canvas.toUnits(placement.toWindow(real(enemy.feet)));
        const float radius = look.boss() ? 11 : 4;
        const float opacity = enemy.pose == Pose::Dying ? 1 - enemy.progress : 1;
        canvas.star(at, radius + 1.5F, 6, 0.6F, faded(ink::night, 0.8F * opacity));
        canvas.star(at, radius, 6, 0.6F,
                    faded(solidColour(look.boss() ? look.lightIn(enemy.phase) : look.debris), opacity));
    }
    for (const SceneGhost& ghost : fray.ghosts) {
        canvas.sprite(ghostIconFrame(ghost.look.role), canvas.toUnits(placement.toWindow(real(ghost.centre))), 1,
                      faded(sf::Color::White, isDangerous(ghost.look.state) ? 1 : 0.4F));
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
        if (placement.zoom < smallestSpriteZoom) {
            markEnemies(canvas, showing.mazes.at(static_cast<std::size_t>(maze)).fray, placement);
        }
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
