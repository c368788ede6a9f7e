#include "server/maps/tiled/ObjectMarks.hpp"

#include "server/maps/tiled/AttributeReader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace mazerace::maps::tiled {
namespace {

/// Tiled writes #AARRGGBB, and nothing for a colour that is not set.
Result<Colour> colourIn(std::string_view text) {
    if (text.empty()) {
        return Lamp().colour;
    }
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    std::uint32_t value = 0;
    if ((text.size() != 6 && text.size() != 8) ||
        std::from_chars(text.data(), text.data() + text.size(), value, 16).ptr != text.data() + text.size()) {
        return failure("a light's color must be written like #ffb060");
    }
    return value & 0xffffffU;
}

Result<int> radiusIn(std::string_view text) {
    const std::optional<double> tiles = numberIn(text);
    if (!tiles || *tiles <= 0 || *tiles > Lamp::largestRadius) {
        return failure(fmt::format("a light's radius is in tiles, and must be from 1 to {}", Lamp::largestRadius));
    }
    return std::max(1, static_cast<int>(std::lround(*tiles)));
}

Result<ObjectMark> withLight(ObjectMark mark, const LightProperties& light) {
    if (mark.role != ObjectRole::Light) {
        return mark;
    }
    return colourIn(light.colour.value_or("")).and_then([&](Colour colour) {
        return (light.radius ? radiusIn(*light.radius) : mark.lamp.radius).map([&](int radius) {
            mark.lamp = {.colour = colour, .radius = radius};
            return mark;
        });
    });
}

const TileKind* tileKindOf(const Object& object) {
    return object.tile ? object.tile->kind : nullptr;
}

} // namespace

ObjectRole roleOf(const Object& object) {
    const TileKind* kind = tileKindOf(object);
    const ObjectRole byClass = object.byClass.value_or(kind != nullptr ? kind->role : ObjectRole::None);
    return byClass != ObjectRole::None ? byClass : object.byName;
}

Result<ObjectMark> markOfObject(const MapLayer& layer, const Object& object, ObjectTransform& placing) {
    ObjectMark mark{roleOf(object), placing.middleOfObject(object), {}, &layer, &object};

    // One of a tile or less only says where the light is.
    const TiledPoint size = placing.sizeOfObject(object);
    if (const std::int64_t across = std::max(size.x, size.y); across > tileUnits && !object.tile) {
        mark.lamp.radius =
            static_cast<int>(std::min<std::int64_t>((across + tileUnits) / (2 * tileUnits), Lamp::largestRadius));
    }
    LightProperties light = object.light;
    if (const TileKind* kind = tileKindOf(object)) {
        light.colour = light.colour ? light.colour : kind->light.colour;
        light.radius = light.radius ? light.radius : kind->light.radius;
    }
    return withLight(mark, light).map_error([&](const Error& error) {
        return Error{fmt::format("{}: {}", object.label, error.message)};
    });
}

Result<ObjectMark> markOfTile(const MapLayer& layer, const TileKind& kind, TiledPoint place) {
    return withLight({kind.role, place, {}, &layer}, kind.light);
}

void addMark(Draft& draft, const ObjectMark& mark, Tile corner) {
    const Pixel place = pixelOf({static_cast<int>(mark.place.x), static_cast<int>(mark.place.y)}) - cornerOf(corner);
    const auto role = static_cast<std::size_t>(mark.role);
    if (!draft.mask.contains(tileOf(place))) {
        constexpr std::array names{"", "start", "exit", "coin", "teleporter", "light"};
        draft.faults.push_back(fmt::format(
            "the {} at {},{} is outside the map ({}{}{})", names.at(role), tileOf(place).x, tileOf(place).y,
            mark.layer->label(), mark.object != nullptr ? ", " : "", mark.object != nullptr ? mark.object->label : ""));
    } else if (mark.role == ObjectRole::Light) {
        draft.lamps.push_back({place, mark.lamp.colour, mark.lamp.radius});
    } else {
        const std::array lists{&draft.starts, &draft.exits, &draft.coins, &draft.teleporters};
        lists.at(role - static_cast<std::size_t>(ObjectRole::Start))->push_back(place);
    }
}

} // namespace mazerace::maps::tiled
