#include "server/ops/web/Gzip.hpp"

#include <zlib.h>

#include <new>

namespace mazerace::server::web {
namespace {

std::string deflated(std::string text, int windowBits, int ending) {
    constexpr int usualMemoryLevel = 8;
    constexpr std::size_t flushBytes = 16; // The bound is for a stream that ends.
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(text.data()), .avail_in = static_cast<uInt>(text.size())};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, windowBits, usualMemoryLevel, Z_DEFAULT_STRATEGY) !=
        Z_OK) {
        throw std::bad_alloc();
    }
    std::string packed(deflateBound(&stream, stream.avail_in) + flushBytes, '\0');
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, ending);
    deflateEnd(&stream);
    return packed.substr(0, stream.total_out);
}

} // namespace

std::string gzip(std::string text) {
    constexpr int withGzipHeader = 16;
    return deflated(std::move(text), MAX_WBITS + withGzipHeader, Z_FINISH);
}

std::string gzipPiece(std::string text) {
    return deflated(std::move(text), -MAX_WBITS, Z_SYNC_FLUSH);
}

} // namespace mazerace::server::web
