#include "server/maps/UnsupportedFormats.hpp"

#include <fmt/core.h>

#include <array>

namespace mazerace::maps {
namespace {

using namespace std::string_view_literals;

struct KnownFormat {
    std::string_view signature;
    std::size_t latestOffset = 0;
    std::string_view name;
    std::string_view advice = "export it as a PNG";
};

constexpr std::size_t nearStart = 2048;
constexpr std::string_view unpack = "unpack it, or export its maze as a PNG";

constexpr std::array<KnownFormat, 14> knownFormats{{
    {"<html", nearStart, "a web page", "save the maze's own picture from it"},
    {"<svg", nearStart, "an SVG drawing"},
    {"LDtk Project JSON", nearStart, "an LDtk project", "export it for Tiled, or as a PNG"},
    {"%PDF-", 0, "a PDF document", "export the maze's page as a PNG"},
    {"%!PS", 0, "a PostScript drawing"},
    {"WEBPVP8", 8, "a WebP picture"},
    {"ftypavi", 4, "an AVIF picture"},
    {"ftyphei", 4, "a HEIC picture"},
    {"II*\0"sv, 0, "a TIFF picture"},
    {"MM\0*"sv, 0, "a TIFF picture"},
    {"8BPS", 0, "a Photoshop picture"},
    {"gimp xcf", 0, "a GIMP picture"},
    {"PK\3\4", 0, "a ZIP file", unpack},
    {"\x1f\x8b", 0, "a gzip file", unpack},
}};

} // namespace

std::optional<std::string> describeOtherFormat(std::string_view content) {
    for (const KnownFormat& format : knownFormats) {
        if (content.substr(0, format.latestOffset + format.signature.size()).find(format.signature) !=
            std::string_view::npos) {
            return fmt::format("it is {}, which is not read: {}", format.name, format.advice);
        }
    }
    return std::nullopt;
}

} // namespace mazerace::maps
