#include "server/viewer/MazePainter.hpp"

#include "client/look/lighting/LampLight.hpp"
#include "common/base/Text.hpp"
#include "server/viewer/Outlines.hpp"

namespace mazerace::viewer {
namespace {

using client::DrawnThing;
using client::Float2;
using client::real;
using client::rounded;

/// Shapes are gathered as for a window at this zoom, where their thinnest lines are a pixel wide.
constexpr float meshZoom = 4;

void keepNearest(std::vector<DrawnThing>& things, const std::vector<client::Actor>& actors) {
    if (things.size() <= MazePainter::maxThings) {
        return;
    }
    std::vector<std::pair<float, std::size_t>> ranked;
    ranked.reserve(things.size());
    for (const DrawnThing& thing : things) {
        float nearest = thing.isWayOut() ? -1 : std::numeric_limits<float>::max();
        for (const client::Actor& actor : actors) {
            nearest = std::min(nearest, client::magnitude(real(actor.racer.feet) - thing.at));
        }
        ranked.emplace_back(nearest, ranked.size());
    }
    std::ranges::nth_element(ranked, ranked.begin() + MazePainter::maxThings);
    ranked.resize(MazePainter::maxThings);
    std::ranges::sort(ranked, {}, &std::pair<float, std::size_t>::second);
    std::vector<DrawnThing> kept;
    std::ranges::transform(ranked, std::back_inserter(kept), [&](const auto& rank) { return things[rank.second]; });
    things = std::move(kept);
}

Json shapesOf(const client::Mesh& mesh) {
    Json shapes = Json::array();
    for (const Outline& outline : outlinesOf(mesh)) {
        std::vector<double> corners;
        for (const Float2 corner : outline.corners) {
            corners.insert(corners.end(), {toTenths(corner.x / meshZoom), toTenths(corner.y / meshZoom)});
        }
        shapes.push_back({{"colour", cssOf(outline.colour)}, {"corners", corners}});
    }
    return shapes;
}

Json lightJson(const char* kind, Float2 centre, float radius, client::Rgb colour, Float2 velocity = {}) {
    return {{"kind", kind},
            {"x", toTenths(centre.x)},
            {"y", toTenths(centre.y)},
            {"vx", rounded(velocity.x)},
            {"vy", rounded(velocity.y)},
            {"radius", rounded(radius)},
            {"colour", cssOf(client::toColour(colour / std::max(colour.peak(), 0.01F)))},
            {"strength", toHundredths(client::saturate(colour.peak()))}};
}

/// Those of one spray share all but their flights.
Json takeSparks(client::Effects& effects) {
    Json sprays = Json::array();
    std::size_t count = 0;
    for (client::Particles* particles : {&effects.sparks, &effects.debris, &effects.dust, &effects.smoke}) {
        Json last;
        for (const auto& [position, velocity, seconds, secondsLeft, spray] : particles->take()) {
            if (++count > MazePainter::maxSparks) {
                break;
            }
            Json style{{"colour", cssOf(spray.colour)},
                       {"cooled", cssOf(spray.cooled.value_or(spray.colour))},
                       {"size", toTenths(spray.size)},
                       {"lift", rounded(spray.lift)},
                       {"streak", toHundredths(spray.streak)},
                       {"glows", particles == &effects.sparks || particles == &effects.dust}};
            if (style != last) {
                sprays.push_back(last = std::move(style));
            }
            sprays.back()["sparks"].push_back({rounded(position.x), rounded(position.y), rounded(velocity.x),
                                               rounded(velocity.y), toTenths(secondsLeft)});
        }
    }
    return sprays;
}

Json takeRipples(client::Effects& effects) {
    Json ripples = Json::array();
    for (const client::Effects::Ripple& ripple : std::exchange(effects.ripples, {})) {
        ripples.push_back({{"x", rounded(ripple.centre.x)},
                           {"y", rounded(ripple.centre.y)},
                           {"radius", rounded(ripple.radius)},
                           {"colour", cssOf(ripple.colour)},
                           {"seconds", toHundredths(ripple.seconds)},
                           {"progress", toHundredths(ripple.progress)}});
    }
    return ripples;
}

} // namespace

Json MazePainter::paint(client::SpectatorFloor& floor, const client::SpectatorScene& scene, int maze) {
    const KnownMaze& known = *scene.mazes.at(static_cast<std::size_t>(maze)).maze;
    client::LayerStack& layers = floor.layers(maze);
    const client::ViewContext viewing =
        floor.viewing(known.mask(), client::Area{{}, cornerOf(known.size())}.grown(tilePixels), 1);
    std::vector<DrawnThing> things = floor.things(scene, maze, {});
    keepNearest(things, layers.actors);

    client::SpriteBatch sprites;
    Json exits = Json::array();
    for (const DrawnThing& thing : things) {
        thing.addTo(sprites);
        if (thing.isWayOut()) {
            exits.push_back({{"x", rounded(thing.at.x)},
                             {"y", rounded(thing.at.y)},
                             {"name", capitalised(std::string(client::exitName(*scene.traits, scene.view)))}});
        }
    }
    layers.addSprites(sprites, viewing);
    client::Mesh under;
    client::Mesh over;
    layers.addOnGround(under, client::Camera::magnifying(meshZoom), viewing);
    layers.addInAir(over, client::Camera::magnifying(meshZoom), viewing);

    Json painted;
    painted["lights"] = lightsOf(floor, scene, maze, things, viewing);
    painted["under"] = shapesOf(under);
    painted["sprites"] = columnsOf(sprites);
    painted["over"] = shapesOf(over);
    painted["sprays"] = takeSparks(layers.effects);
    painted["ripples"] = takeRipples(layers.effects);
    painted["exits"] = std::move(exits);
    return painted;
}

Json MazePainter::lightsOf(client::SpectatorFloor& floor, const client::SpectatorScene& scene, int maze,
                           const std::vector<DrawnThing>& things, const client::ViewContext& viewing) const {
    const client::LayerStack& layers = floor.layers(maze);
    const client::Rgb flame = layers.tinted(m_torchColour);
    Json lights = Json::array();
    for (const client::ShownRacer& racer : scene.racers) {
        if (const auto [radius, strength] = floor.torchOf(racer, scene); racer.maze == maze && radius * strength > 0) {
            lights.push_back(lightJson("torch", real(racer.racer.feet), radius, flame * (strength / flame.peak()),
                                       real(racer.racer.velocity)));
        }
    }
    for (const auto& [id, flood] : layers.floods) {
        lights.push_back(lightJson("flood", flood.centre, flood.radius, flood.colour * flood.strength));
    }
    for (const client::Flare& flare : layers.flares(viewing)) {
        lights.push_back(lightJson("lamp", flare.centre, flare.radius, flare.colour));
    }
    for (const DrawnThing& thing : things) {
        const std::optional<Float2> wick = thing.look->fixture ? client::flameOf(thing, *viewing.mask) : std::nullopt;
        if (lights.size() < maxLights && (wick || thing.shines())) {
            lights.push_back(lightJson("lamp", wick.value_or(thing.at), thing.lightRadius,
                                       wick ? client::lightOf(thing) : thing.light()));
        }
    }
    return lights;
}

// A list for each field, since most of those are the same from frame to frame, and compress to almost nothing.
Json MazePainter::columnsOf(const client::SpriteBatch& sprites) {
    std::vector<std::size_t> picture;
    std::vector<int> opacity;
    std::vector<double> x;
    std::vector<double> y;
    std::vector<int> vx;
    std::vector<int> vy;
    for (const auto* pieces : {&sprites.pieces(), &sprites.halos()}) {
        for (const client::SpriteBatch::Piece& piece : *pieces) {
            picture.push_back(pictureOf(piece, pieces == &sprites.halos()));
            opacity.push_back(rounded(real(piece.tint.a) / 255 * 50) * 2);
            x.push_back(toTenths(piece.centre.x));
            y.push_back(toTenths(piece.centre.y));
            vx.push_back(rounded(piece.velocity.x));
            vy.push_back(rounded(piece.velocity.y));
        }
    }
    Json columns;
    columns["picture"] = picture;
    columns["opacity"] = opacity;
    columns["x"] = x;
    columns["y"] = y;
    columns["vx"] = vx;
    columns["vy"] = vy;
    return columns;
}

std::size_t MazePainter::pictureOf(const client::SpriteBatch::Piece& piece, bool halo) {
    const client::Rgba tint(piece.tint.r, piece.tint.g, piece.tint.b);
    const Pixel corner = client::pixelAt(piece.source.corner);
    const Pixel size = client::pixelAt(piece.source.size);
    const Float2 shown(piece.source.size.x * piece.scale.x, piece.source.size.y * piece.scale.y);
    const auto [found, added] = m_known.try_emplace(
        {corner.x, corner.y, size.x, size.y, rounded(shown.x * 2), rounded(shown.y * 2), rounded(piece.angle * 20),
         tint.r << 16U | tint.g << 8U | tint.b, (halo ? 2 : 0) + (piece.blank ? 1 : 0)},
        m_pictures.size());
    if (added) {
        Json& picture = m_pictures.emplace_back(Json{{"width", toTenths(shown.x)},
                                                     {"height", toTenths(shown.y)},
                                                     {"angle", toHundredths(piece.angle)},
                                                     {"tint", cssOf(tint)}});
        for (const client::Sheet& sheet : client::declaredSheets()) {
            if (!halo && client::Area{sheet.corner, sheet.corner + sheet.size}.contains(corner)) {
                picture["source"] = {{"file", sheet.file},
                                     {"x", corner.x - sheet.corner.x},
                                     {"y", corner.y - sheet.corner.y},
                                     {"width", size.x},
                                     {"height", size.y},
                                     {"blank", piece.blank}};
            }
        }
    }
    return found->second;
}

} // namespace mazerace::viewer
