// A map file, and how to read it.
#pragma once

#include "common/base/Geometry.hpp"

#include <optional>
#include <string>

namespace mazerace {

struct MapRequest {
    /// As a person gives it: pixels in a picture, else tiles, from 0,0 at the top left.
    using Place = Point<struct PlaceScale>;

    struct Options {
        std::optional<Place> start; ///< These win over the file's own marks.
        std::optional<Place> exit;
        std::optional<std::string> walls; ///< The name of a Tiled layer, or the characters of a text map.

        friend bool operator==(const Options&, const Options&) = default;
    };

    std::string file; ///< Empty for no map.
    Options options;

    friend bool operator==(const MapRequest&, const MapRequest&) = default;
};

} // namespace mazerace
