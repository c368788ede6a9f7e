// A texture for each line of text that was drawn lately. A line is painted once, and then costs one rectangle a frame.
#pragma once

#include "client/look/Maths.hpp"
#include "common/text/Font.hpp"

#include <SFML/Graphics/Texture.hpp>

namespace mazerace::client {

/// White letters, to be tinted.
struct TextTexture {
    std::unique_ptr<sf::Texture> texture; ///< Null if there is nothing to see.
    Float2 corner;                        ///< From where the line begins on its baseline.
    Float2 size;

    std::size_t bytes() const { return 4096 + 4 * static_cast<std::size_t>(size.x * size.y); } ///< With the driver's.
};

class TextTextures {
public:
    /// The reference is good until the next call.
    const TextTexture& of(text::Font& font, const std::string& line, int pixels, bool outlined);

private:
    /// The budget holds a page of text on a 4K screen.
    text::Cache<std::tuple<std::string, int, bool>, TextTexture> m_cache{12U << 20U};
};

} // namespace mazerace::client
