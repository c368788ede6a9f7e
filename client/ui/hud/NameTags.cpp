#include "client/ui/hud/NameTags.hpp"

#include "client/look/LiveryColours.hpp"
#include "client/ui/widgets/Layout.hpp"

namespace mazerace::client {
namespace {

constexpr float tagTextSize = 17;
constexpr float tagHeight = 19;
constexpr float tagShapeWidth = 16;
constexpr float tagTail = 10;
constexpr float tagHoldSeconds = 0.5F; ///< In a place that is not the best, or tags would jump about a jostling pack.

/// Best first: above, at each side, below, and then further above and below.
std::vector<Box> placesForTag(Box body, float width, int lines, Float2 room) {
    const float middle = std::max(2.0F, std::min(body.centre().x - width / 2, room.x - width - 2));
    const float level = body.centre().y - tagHeight / 2;
    std::vector<Box> places;
    for (int line = 0; line < lines; ++line) {
        const float away = tagTail + tagHeight * real(line);
        places.push_back({middle, body.top - away - tagHeight, width, tagHeight});
        if (line == 0) {
            places.push_back({body.right() + tagTail, level, width, tagHeight});
            places.push_back({body.left - tagTail - width, level, width, tagHeight});
        }
        places.push_back({middle, body.bottom() + away, width, tagHeight});
    }
    return places;
}

Float2 nearestIn(Box box, Float2 point) {
    return {std::clamp(point.x, box.left, box.right()), std::clamp(point.y, box.top, box.bottom())};
}

/// From the tag to the body.
std::pair<Float2, Float2> tailOf(Box tag, Box body) {
    const Float2 root = nearestIn(tag, body.centre());
    return {root, nearestIn(body, root)};
}

void drawTag(Canvas& canvas, const NameTags::Bearer& bearer, Box tag) {
    const int livery = bearer.racer->livery;
    if (bearer.shape) {
        const Float2 shape = leftOf(cutLeft(tag, tagShapeWidth, 0), 6);
        canvas.disc(shape, 7.5F, faded(ink::night, 0.75F * bearer.opacity));
        canvas.marker(livery, shape, 5.5F, bearer.opacity);
    }
    canvas.name(bearer.racer->name, leftOf(tag),
                {tagTextSize, faded(paler(liveryColour(livery), 0.45F), bearer.opacity), Align::Left, tag.width, true});
}

void drawTail(Canvas& canvas, const NameTags::Bearer& bearer, Box tag) {
    const auto [root, tip] = tailOf(tag, bearer.body);
    const Float2 half = (tip - root) / 2.0F;
    const Float2 along = half / std::max(magnitude(half), 1.0F);
    const auto wedge = [&, middle = root + half](float rim, Rgba colour) {
        const Float2 ahead = half + along * rim;
        const Float2 aside = Float2(-along.y, along.x) * (3 + rim);
        canvas.polygon(middle, std::array{ahead + along * rim, aside - ahead, -aside - ahead},
                       faded(colour, bearer.opacity));
    };
    wedge(1.5F, faded(ink::night, 0.8F));
    wedge(0, liveryColour(bearer.racer->livery));
}

} // namespace

void NameTags::fadeHidden(std::span<Bearer> bearers) {
    std::ranges::stable_sort(bearers, std::greater(), [](const Bearer& bearer) { return bearer.racer->feet.y; });
    for (std::size_t index = 0; Bearer & bearer : bearers) {
        for (const Bearer& front : bearers.first(index++)) {
            const float apart = magnitude(front.body.centre() - bearer.body.centre()) / bearer.body.width;
            bearer.opacity *= 1 - smoothStep(0.45F, 0.25F, apart) * smoothStep(0, 0.5F, front.opacity);
        }
    }
}

void NameTags::advance(float elapsed) {
    for (auto& [seat, choice] : m_choices) {
        choice.age += elapsed;
    }
}

std::vector<std::optional<Box>> NameTags::arrange(std::span<const Bearer> bearers, std::span<const float> widths,
                                                  Float2 room) {
    std::vector<Box> taken;
    std::ranges::transform(bearers, std::back_inserter(taken), &Bearer::body);
    std::vector<std::optional<Box>> tags(bearers.size());
    for (std::size_t index = 0; index < bearers.size(); ++index) {
        const Bearer& bearer = bearers[index];
        if (bearer.opacity <= 0) {
            continue;
        }
        const auto isFree = [&](Box tag) {
            const auto [root, tip] = tailOf(tag, bearer.body);
            const auto inTheWay = [&, middle = mix(root, tip, 0.5F)](const Bearer& other) {
                return other.body.contains(middle);
            };
            const auto overlaps = [&](Box other) { return std::min(tag.overlap(other).x, tag.overlap(other).y) > 1; };
            return tag.left >= 0 && tag.top >= 0 && tag.right() <= room.x && tag.bottom() <= room.y &&
                   std::ranges::none_of(taken, overlaps) && std::ranges::none_of(bearers, inTheWay);
        };
        const std::vector<Box> places = placesForTag(bearer.body, widths[index], m_lines, room);
        Choice& choice = m_choices[bearer.racer->seat];
        if (choice.age > tagHoldSeconds || (choice.place < places.size() && !isFree(places[choice.place]))) {
            const auto best = static_cast<std::size_t>(std::ranges::find_if(places, isFree) - places.begin());
            choice = best == choice.place ? choice : Choice{best, 0};
        }
        if (choice.place < places.size()) {
            tags[index] = taken.emplace_back(places[choice.place]);
        }
    }
    return tags;
}

void NameTags::draw(Canvas& canvas, std::span<const Bearer> bearers) {
    std::vector<float> widths;
    std::ranges::transform(bearers, std::back_inserter(widths), [&](const Bearer& bearer) {
        const float name = bearer.opacity > 0 ? canvas.widthOf(bearer.racer->name, tagTextSize) + 1 : 0;
        return std::min(name, 140.0F) + (bearer.shape ? tagShapeWidth : 0);
    });
    const std::vector<std::optional<Box>> tags = arrange(bearers, widths, canvas.size());
    for (const auto drawPart : {drawTail, drawTag}) { // A long tail passes behind other names.
        for (std::size_t index = 0; index < tags.size(); ++index) {
            if (const std::optional<Box>& tag = tags[index]) {
                drawPart(canvas, bearers[index], *tag);
            }
        }
    }
}

} // namespace mazerace::client
