#include "server/pictures/BitmapFont.hpp"

#include <algorithm>
#include <bit>

namespace mazerace::pictures {
namespace {

/// A byte for each of eight rows, from the top. The leftmost of five dots is 0x10.
using Glyph = std::uint64_t;

constexpr std::array<Glyph, 96> glyphs{
    0x0000000000000000, 0x1010101010001000, 0x1414000000000000, 0x0a0a1f0a1f0a0a00, // space ! " #
    0x040f140e051e0400, 0x1919020408131300, 0x0c12140815120d00, 0x1010000000000000, // $ % & '
    0x0408101010080400, 0x1008040404081000, 0x0004150e15040000, 0x0004041f04040000, // ( ) * +
    0x0000000000080810, 0x0000001e00000000, 0x0000000000001000, 0x0102020408081000, // , - . /
    0x0e11111111110e00, 0x040c140404041f00, 0x0e11010608101f00, 0x1e01010e01011e00, // 0 1 2 3
    0x02060a121f020200, 0x1f10101e01011e00, 0x0e10101e11110e00, 0x1f01020204040400, // 4 5 6 7
    0x0e11110e11110e00, 0x0e11110f01010e00, 0x0000100000001000, 0x0000080000080810, // 8 9 : ;
    0x0204081008040200, 0x00001e001e000000, 0x1008040204081000, 0x0e11010604000400, // < = > ?
    0x0e11171517100f00, 0x0e11111f11111100, 0x1e11111e11111e00, 0x0f10101010100f00, // @ A B C
    0x1e11111111111e00, 0x1f10101e10101f00, 0x1f10101e10101000, 0x0f10101311110f00, // D E F G
    0x1111111f11111100, 0x1c08080808081c00, 0x0301010101110e00, 0x1112141814121100, // H I J K
    0x1010101010101f00, 0x111b151511111100, 0x1119191513131100, 0x0e11111111110e00, // L M N O
    0x1e11111e10101000, 0x0e11111115120d00, 0x1e11111e12111100, 0x0f10100e01011e00, // P Q R S
    0x1f04040404040400, 0x1111111111110e00, 0x1111110a0a040400, 0x11111115151b1100, // T U V W
    0x11110a040a111100, 0x11110a0404040400, 0x1f01020408101f00, 0x1c10101010101c00, // X Y Z [
    0x1008080402020100, 0x1c04040404041c00, 0x040a110000000000, 0x000000000000001f, // backslash ] ^ _
    0x1008000000000000, 0x00000e010f110f00, 0x10101e1111111e00, 0x00000e1010100e00, // ` a b c
    0x01010f1111110f00, 0x00000e111f100f00, 0x06081e0808080800, 0x00000f11110f011e, // d e f g
    0x10101e1111111100, 0x1000101010101000, 0x0400040404040418, 0x1010121418141200, // h i j k
    0x1010101010100800, 0x00001e1515151500, 0x00001e1111111100, 0x00000e1111110e00, // l m n o
    0x00001e11111e1010, 0x00000f11110f0101, 0x0000161810101000, 0x00000f100e011e00, // p q r s
    0x08081e0808080600, 0x0000111111110f00, 0x00001111110a0400, 0x0000111515150a00, // t u v w
    0x0000110a040a1100, 0x00001111110f011e, 0x00001f0204081f00, 0x0408081008080400, // x y z {
    0x1010101010101000, 0x1008080408081000, 0x0000081502000000, 0x001e121212121e00, // | } ~ box
};

std::vector<Glyph> glyphsOf(std::string_view text) {
    std::vector<Glyph> found;
    for (const char byte : text) {
        found.push_back(glyphs.at(std::min(static_cast<std::size_t>(byte - ' '), glyphs.size() - 1)));
    }
    return found;
}

bool isSet(Glyph glyph, Dot dot) {
    return ((glyph >> (8 * (letterHeight - dot.y) + 4 - dot.x)) & 1U) != 0;
}

/// With the gap that follows it.
int advanceOf(Glyph glyph) {
    Glyph columns = 0;
    for (; glyph != 0; glyph >>= 8U) {
        columns |= glyph & 0xffU;
    }
    return columns == 0 ? 4 : 6 - std::countr_zero(columns);
}

} // namespace

int widthOf(std::string_view text, int scale) {
    int width = 0;
    for (const Glyph glyph : glyphsOf(text)) {
        width += advanceOf(glyph) * scale;
    }
    return width;
}

int write(Bitmap& bitmap, Dot corner, std::string_view text, const Lettering& style) {
    int width = 0;
    const auto put = [&](Glyph glyph) {
        forEachDot({}, {5, letterHeight + 1}, [&](Dot dot) {
            if (isSet(glyph, dot)) {
                bitmap.fill(corner + Dot{width, 0} + dot * style.scale, {style.scale, style.scale}, style.colour);
            }
        });
        width += advanceOf(glyph) * style.scale;
    };
    const bool fits = widthOf(text, style.scale) <= style.maxWidth;
    const int room = style.maxWidth - (fits ? 0 : widthOf("...", style.scale));
    for (const Glyph glyph : glyphsOf(text)) {
        if (width + advanceOf(glyph) * style.scale > room) {
            std::ranges::for_each(glyphsOf("..."), put);
            break;
        }
        put(glyph);
    }
    return width;
}

} // namespace mazerace::pictures
