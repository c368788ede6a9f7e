// The routes' part in the pages of a floor's ground.
#pragma once

#include "server/ops/web/StoredReplays.hpp"
#include "server/viewer/Ground.hpp"

namespace mazerace::server::web {

/// The end of a route's pattern: the maze, the stride, and the page's place.
constexpr auto groundPagePattern = R"(/(\d{1,3})/(\d{1,2})/(\d{1,3})/(\d{1,3})\.png)";

inline viewer::Ground::Page groundPageOf(const HttpRequest& request) {
    const std::span numbers = std::span(request.captures).last(4);
    return {std::stoi(numbers[0]), std::stoi(numbers[1]), {std::stoi(numbers[2]), std::stoi(numbers[3])}};
}

inline HttpResponse groundAnswer(Result<std::string> png) {
    return png ? HttpResponse{.type = "image/png", .body = std::move(*png), .caching = keptBriefly}
               : refusal(404, png.error().message);
}

} // namespace mazerace::server::web
