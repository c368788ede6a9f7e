#include "client/ui/TextTextures.hpp"

#include "client/sfml/Graphics.hpp"

namespace mazerace::client {
namespace {

/// The outline is black, so that a tint leaves it alone.
TextTexture textTextureOf(const text::Coverage& letters, int outlinePixels) {
    constexpr int outlinePercent = 85;
    const text::Coverage outline = outlinePixels > 0 ? thickened(letters, outlinePixels) : text::Coverage{};
    const text::Coverage& whole = outlinePixels > 0 ? outline : letters;
    if (letters.pixels.empty()) {
        return {};
    }
    std::vector<std::uint8_t> colours;
    colours.reserve(4 * whole.pixels.size());
    whole.forEachPixel([&](int x, int y) {
        const int letter = letters.at(x, y);
        const int opacity = letter + outline.at(x, y) * outlinePercent / 100 * (255 - letter) / 255;
        const auto grey = static_cast<std::uint8_t>(opacity > 0 ? 255 * letter / opacity : 0);
        colours.insert(colours.end(), {grey, grey, grey, static_cast<std::uint8_t>(opacity)});
    });
    auto texture = std::make_unique<sf::Texture>();
    if (!sfml::resize(*texture, {static_cast<unsigned>(whole.width), static_cast<unsigned>(whole.height)})) {
        return {};
    }
    texture->update(colours.data());
    return {std::move(texture), {real(whole.left), real(whole.top)}, {real(whole.width), real(whole.height)}};
}

} // namespace

const TextTexture& TextTextures::of(text::Font& font, const std::string& line, int pixels, bool outlined) {
    return m_cache.get({line, pixels, outlined}, [&] {
        return textTextureOf(font.paint(line, pixels), outlined ? rounded(1 + real(pixels) / 24) : 0);
    });
}

} // namespace mazerace::client
