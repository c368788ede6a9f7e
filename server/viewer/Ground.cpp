#include "server/viewer/Ground.hpp"

#include "client/look/lighting/Light.hpp"

#include <png.h>

#include <bit>

namespace mazerace::viewer {
namespace {

Result<std::string> pngOf(const client::Image& picture) {
    std::vector<std::uint8_t> bytes;
    client::forEachPixel(picture.area(),
                         [&](Pixel at) { bytes.insert(bytes.end(), {picture[at].r, picture[at].g, picture[at].b}); });
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(picture.area().width()),
                    .height = static_cast<png_uint_32>(picture.area().height()),
                    .format = PNG_FORMAT_RGB,
                    .flags = PNG_IMAGE_FLAG_FAST}; // That leaves out PNG's filters, which only swell pixel art.
    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string file(length, '\0');
    if (png_image_write_to_memory(&image, file.data(), &length, 0, bytes.data(), 0, nullptr) == 0) {
        return failure(std::string("cannot make the picture: ") + image.message);
    }
    return file.substr(0, length);
}

} // namespace

Ground::Ground(const client::Themes& themes, const client::SpectatorScene& scene) {
    const Stage& stage = scene.view.stage;
    m_mazes.reserve(scene.mazes.size());
    for (const client::SpectatorScene::Maze& maze : scene.mazes) {
        const int salt = client::saltOf(stage.floor, static_cast<int>(m_mazes.size()));
        // A timeline's board may yet be added to.
        const auto board = maze.board ? std::make_shared<const PaintedBoard>(*maze.board) : nullptr;
        m_mazes.push_back({maze.maze, {themes[stage.theme], salt, board}});
    }
}

Result<std::string> Ground::png(const Page& page) const {
    using namespace client;
    const int stride = page.stride;
    if (page.maze >= std::ssize(m_mazes) || stride > maxStride || !std::has_single_bit(static_cast<unsigned>(stride))) {
        return failure("there is no such page");
    }
    const Maze& maze = m_mazes[static_cast<std::size_t>(page.maze)];
    const PixelMask& mask = maze.known->mask();
    const Area whole{{}, (cornerOf(maze.known->size()) + Pixel{stride - 1, stride - 1}) / stride};
    const Area area = whole.overlap({page.place * pageTexels, (page.place + Pixel{1, 1}) * pageTexels});
    if (area.width() <= 0 || area.height() <= 0) {
        return failure("there is no such page");
    }

    Raster<Texel> texels(area);
    const auto tone = [&](Texel texel, bool solid) { return forAudience(texel, solid, stride); };
    if (stride == 1) {
        maze.texturer.paint(mask, texels);
    }
    const Light flame{Rgb(1, 1, 1) * (1.1F * torchColour().peak()), 1};
    const Pixel down{0, area.height()};
    Image picture({area.begin, area.end + down * 2});
    forEachPixel(area, [&](Pixel at) {
        const bool solid = mask.solid(at * stride + Pixel{stride / 2, stride / 2});
        const Texel texel = stride == 1 ? tone(texels[at], solid) : maze.texturer.coarse(mask, at, stride, tone);
        picture[at] = texel.cold;
        picture[at + down] = toColour(flame.shade(texel));
        picture[at + down * 2] = solid ? white : black;
    });
    return pngOf(picture);
}

} // namespace mazerace::viewer
