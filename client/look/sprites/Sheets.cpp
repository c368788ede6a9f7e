#include "client/look/sprites/Sheets.hpp"

#include <fmt/core.h>
#include <png.h>

#include <fstream>
#include <sstream>

namespace mazerace::client {
namespace {

constexpr int atlasWidth = 2048;

struct AtlasLayout {
    std::vector<Sheet> sheets;
    Pixel next;
    int bottom = 0;
};

AtlasLayout& atlasLayout() {
    static AtlasLayout layout;
    return layout;
}

} // namespace

Sheet declareSheet(std::string file, Pixel size) {
    auto& [sheets, next, bottom] = atlasLayout();
    const Pixel corner = next.x + size.x <= atlasWidth ? next : Pixel{0, bottom};
    next = corner + Pixel{size.x, 0};
    bottom = std::max(bottom, corner.y + size.y);
    return sheets.emplace_back(Sheet{std::move(file), size, corner});
}

const std::vector<Sheet>& declaredSheets() {
    return atlasLayout().sheets;
}

Result<std::string> readAsset(const std::filesystem::path& file) {
    std::ostringstream bytes;
    if (std::error_code error; std::filesystem::is_regular_file(file, error)) {
        bytes << std::ifstream(file, std::ios::binary).rdbuf();
    }
    return bytes.view().empty() ? Result<std::string>(unusableAsset(file)) : bytes.str();
}

tl::unexpected<Error> unusableAsset(const std::filesystem::path& file) {
    std::error_code error;
    const bool missing = !std::filesystem::exists(file, error) && !error;
    return failure(fmt::format("the asset {} {}", file.string(), missing ? "is missing" : "cannot be read"));
}

Result<Image> loadSheet(const std::filesystem::path& folder, const Sheet& sheet) {
    const std::filesystem::path file = folder / sheet.file;
    const std::string bytes = readAsset(file).value_or("");
    png_image png{.version = PNG_IMAGE_VERSION};
    if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0) {
        return unusableAsset(file);
    }
    if (std::cmp_not_equal(png.width, sheet.size.x) || std::cmp_not_equal(png.height, sheet.size.y)) {
        png_image_free(&png);
        return failure(fmt::format("the asset {} is {}x{} pixels, but must be {}x{}", file.string(), png.width,
                                   png.height, sheet.size.x, sheet.size.y));
    }
    Image image({{}, sheet.size});
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; // As paint programs mean them.
    if (png_image_finish_read(&png, nullptr, &image[{}], 0, nullptr) == 0) {
        return unusableAsset(file);
    }
    return image;
}

Result<Themes> loadThemes(const std::filesystem::path& folder) {
    constexpr std::array<const char*, themeCount> names{"crypt",  "ruin",  "crystal", "ice",     "ember",
                                                        "temple", "geode", "deep",    "pyramid", "manor"};
    Themes themes;
    for (std::size_t index = 0; index < names.size(); ++index) {
        Result<Image> image = loadSheet(folder, {fmt::format("themes/{}.png", names.at(index)), {256, 320}});
        if (!image) {
            return tl::make_unexpected(image.error());
        }
        themes.sheets.at(index) = std::move(*image);
    }
    return themes;
}

} // namespace mazerace::client
