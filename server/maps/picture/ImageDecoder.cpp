#include "server/maps/picture/ImageDecoder.hpp"

#include "common/base/Bytes.hpp"
#include "common/base/Text.hpp"
#include "server/maps/picture/PngDecoder.hpp"

#include <fmt/core.h>
#include <stb_image.h>
#include <turbojpeg.h>

#include <memory>

namespace mazerace::maps::picture {
namespace {

constexpr int maxPictureSide = 16'384;
constexpr std::int64_t maxPicturePixels = 40'000'000;

bool isGif(std::string_view content) {
    return content.starts_with("GIF87a") || content.starts_with("GIF89a");
}

/// Text may start with "BM" too, but has no zeros where the size of the header ends.
bool isBmp(std::string_view content) {
    return content.starts_with("BM") && content.size() > 17 && content[16] == '\0' && content[17] == '\0';
}

tl::unexpected<Error> undecodable(std::string_view format, const char* cause) {
    return failure(fmt::format("the {} file is damaged, or of a rare kind ({}): export it as a PNG", format,
                               cleanText(cause, 100)));
}

/// Not by stb, whose JPEG decoder overruns its tables on a damaged file in the version that Debian 12 has.
Result<Image> decodeJpeg(std::string_view content) {
    const std::unique_ptr<void, decltype(&tjDestroy)> decoder(tjInitDecompress(), &tjDestroy);
    const ByteView bytes = asBytes(content);
    const auto size = static_cast<std::uint32_t>(bytes.size()); // A map is far smaller.
    int width = 0;
    int height = 0;
    int unused = 0;
    if (tjDecompressHeader3(decoder.get(), bytes.data(), size, &width, &height, &unused, &unused) != 0) {
        return undecodable("JPEG", tjGetErrorStr2(decoder.get()));
    }
    return blankImage(width, height).and_then([&](Image image) -> Result<Image> {
        static_assert(sizeof(Rgb8) == 3);
        if (tjDecompress2(decoder.get(), bytes.data(), size, reinterpret_cast<unsigned char*>(&image[{}]), width, 0,
                          height, TJPF_RGB, TJFLAG_STOPONWARNING | TJFLAG_LIMITSCANS) != 0) {
            return undecodable("JPEG", tjGetErrorStr2(decoder.get()));
        }
        return image;
    });
}

/// stb takes what is missing from a file for zeros, so it reads through this, which notices.
struct StbInput {
    std::string_view unread;
    bool ranOut = false;
};

constexpr stbi_io_callbacks stbCallbacks{
    [](void* user, char* bytes, int size) {
        auto& input = *static_cast<StbInput*>(user);
        const std::size_t count = input.unread.copy(bytes, static_cast<std::size_t>(size));
        input.unread.remove_prefix(count);
        input.ranOut = input.ranOut || count == 0;
        return static_cast<int>(count);
    },
    [](void* user, int count) {
        std::string_view& rest = static_cast<StbInput*>(user)->unread;
        rest.remove_prefix(std::min(static_cast<std::size_t>(count), rest.size()));
    },
    [](void* user) { return static_cast<StbInput*>(user)->unread.empty() ? 1 : 0; }};

Result<Image> decodeWithStb(std::string_view format, std::string_view content) {
    int width = 0;
    int height = 0;
    int unused = 0;
    StbInput input{content};
    if (stbi_info_from_callbacks(&stbCallbacks, &input, &width, &height, &unused) == 0) {
        return undecodable(format, format == "BMP" ? "it may be run-length encoded" : "its header is not valid");
    }
    // A BMP that is stored from the top down has a negative height.
    return blankImage(width, std::abs(std::int64_t{height})).and_then([&](Image image) -> Result<Image> {
        input = {content};
        const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
            stbi_load_from_callbacks(&stbCallbacks, &input, &width, &height, &unused, 4), &stbi_image_free);
        if (input.ranOut) {
            return failure(fmt::format("the {} file is cut short", format));
        }
        if (!pixels || Place{width, height} != image.box().size()) {
            return undecodable(format, pixels ? "its size is not certain" : stbi_failure_reason());
        }
        const stbi_uc* next = pixels.get();
        forEachPlace(image.box(), [&](Place place) {
            image[place] = Rgb8::onWhite(next);
            next += 4;
        });
        return image;
    });
}

} // namespace

bool isJpeg(std::string_view content) {
    return content.starts_with("\xff\xd8\xff");
}

bool isImage(std::string_view content) {
    return isPng(content) || isJpeg(content) || isGif(content) || isBmp(content);
}

Result<Image> decodeImage(std::string_view content) {
    if (isGif(content) || isBmp(content)) {
        return decodeWithStb(isGif(content) ? "GIF" : "BMP", content);
    }
    return isJpeg(content) ? decodeJpeg(content) : decodePng(content);
}

Result<Image> blankImage(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1) {
        return failure("it has no pixels");
    }
    if (std::max(width, height) > maxPictureSide || width * height > maxPicturePixels) {
        return failure(fmt::format("it is too large: {} by {} pixels, and the limit is {} a side and {} million in all",
                                   width, height, maxPictureSide, maxPicturePixels / 1'000'000));
    }
    return Image({{}, {static_cast<int>(width), static_cast<int>(height)}});
}

} // namespace mazerace::maps::picture
