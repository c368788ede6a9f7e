// Any PNG file as sRGB colours on white. It is inflated a row at a time, and of its ancillary chunks only those for
// transparency and gamma are read, so nothing but the pixels is ever inflated.
#pragma once

#include "server/maps/picture/ImageDecoder.hpp"

namespace mazerace::maps::picture {

bool isPng(std::string_view content);

Result<Image> decodePng(std::string_view content);

} // namespace mazerace::maps::picture
