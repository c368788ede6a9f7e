#pragma once

#include <string>
#include <string_view>

namespace mazerace::server::web {

std::string gzip(std::string text);

/// An endless gzip stream is this header, and then any pieces in any order: none refers to what came before it.
constexpr std::string_view gzipHeader("\x1f\x8b\x08\0\0\0\0\0\0\xff", 10);
std::string gzipPiece(std::string text);

} // namespace mazerace::server::web
