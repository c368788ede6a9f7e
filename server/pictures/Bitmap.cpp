#include "server/pictures/Bitmap.hpp"

#include <png.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>
#include <utility>

namespace mazerace::pictures {
namespace {

constexpr std::array channelShifts{16U, 8U, 0U};

int channelOf(Colour colour, unsigned shift) {
    return static_cast<std::uint8_t>(colour >> shift);
}

int differenceOf(Colour one, Colour other) {
    int difference = 0;
    for (const unsigned shift : channelShifts) {
        difference += std::abs(channelOf(one, shift) - channelOf(other, shift));
    }
    return difference;
}

} // namespace

Bitmap::Bitmap(Dot size, Colour ground) : m_size(size), m_palette{ground}, m_dots(indexOf({0, size.y})) {}

Ink Bitmap::ink(Colour colour) {
    const auto index = std::ranges::find(m_palette, colour) - m_palette.begin();
    if (std::cmp_greater(index, std::numeric_limits<Ink>::max())) {
        const auto difference = [&](Colour other) { return differenceOf(colour, other); };
        return static_cast<Ink>(std::ranges::min_element(m_palette, {}, difference) - m_palette.begin());
    }
    if (index == std::ssize(m_palette)) {
        m_palette.push_back(colour);
    }
    return static_cast<Ink>(index);
}

void Bitmap::blend(Dot dot, Colour colour, int share) {
    const int quarters = (share + 32) / 64;
    const Colour under = m_palette[at(dot)];
    Colour mixed = 0;
    for (const unsigned shift : channelShifts) {
        const int channel = (channelOf(colour, shift) * quarters + channelOf(under, shift) * (4 - quarters)) / 4;
        mixed |= static_cast<Colour>(channel) << shift;
    }
    set(dot, ink(mixed));
}

void Bitmap::fill(Dot corner, Dot size, Colour colour) {
    forEachDot(corner, size, [this, with = ink(colour)](Dot dot) { set(dot, with); });
}

void Bitmap::frame(Dot corner, Dot size, int thickness, Colour colour) {
    fill(corner, {size.x, thickness}, colour);
    fill(corner, {thickness, size.y}, colour);
    fill(corner + Dot{0, size.y - thickness}, {size.x, thickness}, colour);
    fill(corner + Dot{size.x - thickness, 0}, {thickness, size.y}, colour);
}

void Bitmap::disc(Dot centre, int radius, Colour colour) {
    const Ink with = ink(colour);
    forEachDot({-radius, -radius}, Dot{1, 1} * (2 * radius + 1), [&](Dot offset) {
        if (lengthSquared(offset) <= std::int64_t{radius} * (radius + 1)) {
            set(centre + offset, with);
        }
    });
}

void Bitmap::star(Dot centre, int radius, const looks::Marker& shape, Colour colour) {
    constexpr double turn = 2 * std::numbers::pi;
    const double sector = turn / shape.points;
    const double tip = radius * double{shape.size};
    const double notchAcross = tip * shape.inner * std::sin(sector / 2);
    const double notchAlong = tip * shape.inner * std::cos(sector / 2);
    const Ink with = ink(colour);
    const int reach = radius * 3 / 2 + 1;
    forEachDot({-reach, -reach}, Dot{1, 1} * (2 * reach + 1), [&](Dot offset) {
        // Folded onto one side of the nearest point, where the star's edge is a straight line.
        const double up = radius * double{shape.drop} - offset.y;
        const double angle = std::abs(std::remainder(std::atan2(offset.x, up) - shape.turn * turn, sector));
        const double far = std::hypot(offset.x, up);
        if (far * std::sin(angle) * (tip - notchAlong) <= (tip - far * std::cos(angle)) * notchAcross) {
            set(centre + offset, with);
        }
    });
}

Result<std::string> Bitmap::png() const {
    std::vector<std::uint8_t> palette;
    for (const Colour colour : m_palette) {
        for (const unsigned shift : channelShifts) {
            palette.push_back(static_cast<std::uint8_t>(colour >> shift));
        }
    }
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = static_cast<png_uint_32>(m_size.x);
    image.height = static_cast<png_uint_32>(m_size.y);
    image.format = PNG_FORMAT_RGB_COLORMAP;
    image.colormap_entries = static_cast<png_uint_32>(m_palette.size());
    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string file(length, '\0');
    if (png_image_write_to_memory(&image, file.data(), &length, 0, m_dots.data(), 0, palette.data()) == 0) {
        return failure(std::string("cannot make the picture: ") + image.message);
    }
    return file.substr(0, length);
}

} // namespace mazerace::pictures
