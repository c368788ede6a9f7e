// How numbers and colours are written for the page. Its side of every message is in server/ops/web/files/messages.js.
#pragma once

#include "client/look/Maths.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace mazerace::viewer {

using Json = nlohmann::json;

/// Fewer digits compress better.
inline double toTenths(float value) {
    return std::round(static_cast<double>(value) * 10) / 10;
}
inline double toHundredths(float value) {
    return std::round(static_cast<double>(value) * 100) / 100;
}

/// As CSS has it.
inline std::string cssOf(client::Rgba colour) {
    return fmt::format("#{:02x}{:02x}{:02x}{}", colour.r, colour.g, colour.b,
                       colour.a < 255 ? fmt::format("{:02x}", colour.a) : "");
}

/// On one line. A name in an old replay may not be UTF-8.
inline std::string textOf(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace mazerace::viewer
