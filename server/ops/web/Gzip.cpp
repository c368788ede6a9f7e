#include "server/ops/web/Gzip.hpp"

#include <zlib.h>

namespace mazerace::server::web {

std::optional<std::string> gzip(std::string text) {
    constexpr int withGzipHeader = 16;
    constexpr int usualMemoryLevel = 8;
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(text.data()), .avail_in = static_cast<uInt>(text.size())};
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + withGzipHeader, usualMemoryLevel,
                 Z_DEFAULT_STRATEGY);
    std::string packed(deflateBound(&stream, stream.avail_in), '\0');
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    const bool whole = deflate(&stream, Z_FINISH) == Z_STREAM_END;
    deflateEnd(&stream);
    return whole ? std::optional(packed.substr(0, stream.total_out)) : std::nullopt;
}

} // namespace mazerace::server::web
