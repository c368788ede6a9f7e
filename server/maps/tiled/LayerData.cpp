#include "server/maps/tiled/LayerData.hpp"

#include "common/base/Bytes.hpp"
#include "common/base/Text.hpp"

#include <fmt/core.h>
#include <sodium.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <charconv>

namespace mazerace::maps::tiled {
namespace {

tl::unexpected<Error> tooManyTiles(std::size_t count) {
    return failure(fmt::format("its data is larger than the {} tiles that its size allows", count));
}

Result<std::vector<Gid>> gidsOfCsv(std::string_view text, std::size_t count) {
    constexpr std::string_view separators = ", \t\r\n";
    std::vector<Gid> gids;
    for (std::size_t at = text.find_first_not_of(separators); at != std::string_view::npos;) {
        if (gids.size() == count) {
            return tooManyTiles(count);
        }
        const std::size_t stop = std::min(text.find_first_of(separators, at), text.size());
        const auto [end, error] = std::from_chars(text.data() + at, text.data() + stop, gids.emplace_back());
        if (error != std::errc() || end != text.data() + stop) {
            return failure(fmt::format("\"{}\", number {} in its data, is not a tile's id",
                                       cleanText(text.substr(at, stop - at), 20), gids.size()));
        }
        at = text.find_first_not_of(separators, stop);
    }
    return gids;
}

Result<Bytes> bytesOfBase64(std::string_view text) {
    Bytes bytes(text.size() / 4 * 3 + 3);
    std::size_t size = 0;
    if (sodium_base642bin(bytes.data(), bytes.size(), text.data(), text.size(), " \t\r\n", &size, nullptr,
                          sodium_base64_VARIANT_ORIGINAL) != 0) {
        return failure("its data is not base64");
    }
    bytes.resize(size);
    return bytes;
}

Result<Bytes> inflateZlib(Bytes packed, std::size_t count) {
    Bytes bytes(count * sizeof(Gid) + 1);
    z_stream stream{};
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = bytes.data();
    stream.avail_out = static_cast<uInt>(bytes.size());
    constexpr int zlibOrGzipHeader = 32;
    const bool ended =
        inflateInit2(&stream, MAX_WBITS + zlibOrGzipHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    if (stream.avail_out == 0) {
        return tooManyTiles(count);
    }
    if (!ended) {
        return failure("its compressed data is damaged");
    }
    bytes.resize(stream.total_out);
    return bytes;
}

Result<Bytes> inflateZstd(const Bytes& packed, std::size_t count) {
    Bytes bytes(count * sizeof(Gid));
    const std::size_t size = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    if (ZSTD_isError(size) != 0) {
        return ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall ? tooManyTiles(count)
                                                                      : failure("its compressed data is damaged");
    }
    bytes.resize(size);
    return bytes;
}

Result<Bytes> inflateAs(std::string_view compression, Bytes packed, std::size_t count) {
    if (compression.empty()) {
        return packed;
    }
    if (compression == "zlib" || compression == "gzip") {
        return inflateZlib(std::move(packed), count);
    }
    if (compression == "zstd") {
        return inflateZstd(packed, count);
    }
    return failure(fmt::format("its compression, \"{}\", is not zlib, gzip or zstd", cleanText(compression, 20)));
}

Result<std::vector<Gid>> gidsOfBytes(const Bytes& bytes, std::size_t count) {
    if (bytes.size() > count * sizeof(Gid)) {
        return tooManyTiles(count);
    }
    std::vector<Gid> gids(bytes.size() / sizeof(Gid));
    for (std::size_t index = 0; index < gids.size() * sizeof(Gid); ++index) {
        gids[index / sizeof(Gid)] |= Gid{bytes[index]} << (index % sizeof(Gid) * 8);
    }
    return gids;
}

Result<std::vector<Gid>> gidsUpTo(const Chunk& chunk, std::size_t count) {
    if (chunk.encoding.empty() || chunk.encoding == "csv") {
        return gidsOfCsv(chunk.data, count);
    }
    if (chunk.encoding != "base64") {
        return failure(fmt::format("its encoding, \"{}\", is not csv or base64", cleanText(chunk.encoding, 20)));
    }
    if (chunk.data.size() > 2 * count * sizeof(Gid) + 64 * 1024) { // With room for blanks, and for any header.
        return tooManyTiles(count);
    }
    return bytesOfBase64(chunk.data)
        .and_then([&](Bytes packed) { return inflateAs(chunk.compression, std::move(packed), count); })
        .and_then([&](const Bytes& bytes) { return gidsOfBytes(bytes, count); });
}

} // namespace

Result<std::vector<Gid>> decodeChunk(const Chunk& chunk) {
    const std::size_t count = static_cast<std::size_t>(chunk.size.x) * static_cast<std::size_t>(chunk.size.y);
    Result<std::vector<Gid>> gids = chunk.data.empty() ? std::vector<Gid>() : gidsUpTo(chunk, count);
    if (gids && gids->size() != count) {
        return failure(fmt::format("its data has {} tiles, but {} by {} makes {}", gids->size(), chunk.size.x,
                                   chunk.size.y, count));
    }
    return gids;
}

} // namespace mazerace::maps::tiled
