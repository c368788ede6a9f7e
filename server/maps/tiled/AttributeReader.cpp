#include "server/maps/tiled/AttributeReader.hpp"

#include "server/maps/MapDraft.hpp"
#include "server/maps/tiled/Limits.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>

namespace mazerace::maps::tiled {

std::optional<double> numberIn(std::string_view text) {
    text = trimmed(text);
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool whole = error == std::errc() && end == text.data() + text.size();
    return whole && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

void AttributeReader::fail(std::string_view cause) {
    if (!m_error) {
        m_error = m_where + std::string(cause);
    }
}

bool AttributeReader::admit(std::int64_t& count, std::int64_t most, std::string_view what) {
    if (++count > most) {
        fail(fmt::format("the map has more than {} {}", most, what));
    }
    return !m_error;
}

std::int64_t AttributeReader::whole(const Element& element, std::string_view key, std::int64_t least, std::int64_t most,
                                    std::optional<std::int64_t> otherwise) {
    if (!element.field(key)) {
        if (!otherwise) {
            fail(fmt::format("it has no {}", key));
        }
        return otherwise.value_or(least);
    }
    const std::optional<double> value = numberIn(element.text(key));
    if (!value || *value < static_cast<double>(least) || *value > static_cast<double>(most) ||
        *value != std::floor(*value)) {
        fail(fmt::format("its {} is not a whole number from {} to {}", key, least, most));
        return least;
    }
    return static_cast<std::int64_t>(*value);
}

std::int64_t AttributeReader::fine(std::string_view text, std::string_view what) {
    const std::optional<double> value = numberIn(text);
    if (!value || std::abs(*value) > maxCoordinate) {
        fail(fmt::format("its {} is not a number from -{} to {}", what, maxCoordinate, maxCoordinate));
        return 0;
    }
    return std::llround(*value * fineUnits);
}

TiledPoint AttributeReader::spot(const Element& element, std::string_view x, std::string_view y, TiledPoint otherwise) {
    return {element.field(x) ? fine(element.text(x), x) : otherwise.x,
            element.field(y) ? fine(element.text(y), y) : otherwise.y};
}

TiledPoint AttributeReader::sizeOr(const Element& element, std::string_view width, std::string_view height,
                                   TiledPoint otherwise) {
    const TiledPoint size = spot(element, width, height);
    return size.x > 0 && size.y > 0 ? size : otherwise;
}

Tile AttributeReader::sizeInTiles(const Element& element, std::optional<Tile> otherwise) {
    constexpr std::int64_t largest = 1'000'000'000'000;
    if (otherwise && !element.field("width") && !element.field("height")) {
        return *otherwise;
    }
    const std::int64_t width = whole(element, "width", 0, largest);
    const std::int64_t height = whole(element, "height", 0, largest);
    if (const Result<> allowed = requireMapSize(width, height); !allowed) {
        fail(allowed.error().message);
        return {};
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

} // namespace mazerace::maps::tiled
