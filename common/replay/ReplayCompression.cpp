#include "common/replay/ReplayCompression.hpp"

#include "common/base/Version.hpp"

#include <fmt/core.h>
#include <zstd.h>

#include <charconv>

namespace mazerace::replay {
namespace {

constexpr std::string_view firstWord = "mazerace-replay ";
constexpr int compressionLevel = 3;
constexpr int largestWindowLog = 25;

tl::unexpected<Error> foreign() {
    return failure("it is not a Mazerace replay");
}

bool beginsLikeOurs(const Bytes& content) {
    return firstWord.starts_with(asText(content).substr(0, firstWord.size()));
}

Result<Bytes> decompress(ByteView file) {
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    ZSTD_DCtx_setParameter(context.get(), ZSTD_d_windowLogMax, largestWindowLog);
    // A power cut can leave a file longer than what reached it, and the rest reads as zeros.
    const std::size_t written = asText(file).find_last_not_of('\0') + 1;

    Bytes content;
    Bytes block(ZSTD_DStreamOutSize());
    ZSTD_inBuffer in{file.data(), file.size(), 0};
    std::size_t frameBegins = 0;
    std::size_t checkedBytes = 0;
    for (bool more = true; more;) {
        ZSTD_outBuffer out{block.data(), block.size(), 0};
        const std::size_t status = ZSTD_decompressStream(context.get(), &out, &in);
        if (ZSTD_isError(status) != 0) {
            constexpr std::size_t checksumBytes = 4;
            const std::size_t frameBytes =
                ZSTD_findFrameCompressedSize(file.data() + frameBegins, file.size() - frameBegins);
            const bool endsInZeros = frameBegins >= written || (ZSTD_isError(frameBytes) == 0 &&
                                                                frameBegins + frameBytes >= written + checksumBytes);
            if (checkedBytes == 0 || !endsInZeros) {
                const bool zstdAtAll = asText(file).starts_with("\x28\xb5\x2f\xfd");
                return zstdAtAll ? failure(fmt::format("it is damaged after byte {}: {}", frameBegins,
                                                       ZSTD_getErrorName(status)))
                                 : foreign();
            }
            content.resize(checkedBytes);
            break;
        }
        if (content.size() + out.pos > maxUnpackedBytes) {
            return failure(fmt::format("it unpacks to more than the limit of {} MiB", maxUnpackedBytes >> 20U));
        }
        content.insert(content.end(), block.begin(), block.begin() + static_cast<std::ptrdiff_t>(out.pos));
        if (!beginsLikeOurs(content)) {
            return foreign();
        }
        if (status == 0) {
            frameBegins = in.pos;
            checkedBytes = content.size();
        }
        more = in.pos < in.size || (status != 0 && out.pos == out.size);
    }
    return content;
}

/// What follows the first line.
Result<ByteView> afterVersionLine(ByteView bytes, std::string_view word, int newest, const Error& otherwise) {
    const std::string_view head = asText(bytes).substr(0, 2 * word.size());
    const std::size_t lineEnd = head.find('\n');
    int found = 0;
    if (!head.starts_with(word) || lineEnd == std::string_view::npos ||
        std::from_chars(&head[word.size()], &head[lineEnd], found).ptr != &head[lineEnd] || found < 1) {
        return tl::make_unexpected(otherwise);
    }
    if (found > newest) {
        return failure(
            fmt::format("it is from a newer Mazerace: its format is {}, and this one reads up to {}", found, newest));
    }
    return bytes.subspan(lineEnd + 1);
}

} // namespace

Bytes packOpening(std::int64_t recordedAt) {
    const std::string line = fmt::format("{}{}\n", firstWord, formatVersion);
    Bytes opening(line.begin(), line.end());
    append(opening, Stamp{recordedAt, std::string(version())});
    return pack(opening);
}

Bytes pack(ByteView entries) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, compressionLevel);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    Bytes packed(ZSTD_compressBound(entries.size()));
    const std::size_t size =
        ZSTD_compress2(context.get(), packed.data(), packed.size(), entries.data(), entries.size());
    if (ZSTD_isError(size) != 0) {
        throw std::runtime_error(fmt::format("zstd failed: {}", ZSTD_getErrorName(size)));
    }
    packed.resize(size);
    return packed;
}

Result<Bytes> unpack(ByteView file) {
    if (file.empty()) {
        return failure("it is empty");
    }
    if (file.size() > maxFileBytes) {
        return failure(fmt::format("it is larger than the limit of {} MiB", maxFileBytes >> 20U));
    }
    return decompress(file).and_then([](Bytes content) {
        return afterVersionLine(content, firstWord, formatVersion, foreign().value()).map([&](ByteView entries) {
            content.erase(content.begin(), content.end() - std::ssize(entries));
            return std::move(content);
        });
    });
}

Bytes WholeFile::pack(ByteView content) const {
    const std::string line = fmt::format("{}{}\n", word, version);
    Bytes file = replay::pack(content);
    file.insert(file.begin(), line.begin(), line.end());
    return file;
}

Result<Bytes> WholeFile::unpack(ByteView file) const {
    const Error other{file.empty() ? "it is empty" : fmt::format("it does not begin like {}", name)};
    return afterVersionLine(file, word, version, other).and_then([&](ByteView frame) -> Result<Bytes> {
        const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
        if (size > maxBytes) {
            return failure("it is damaged or cut short: its length cannot be read");
        }
        Bytes content(size);
        const std::size_t status = ZSTD_decompress(content.data(), content.size(), frame.data(), frame.size());
        if (ZSTD_isError(status) != 0) {
            return failure(fmt::format("it is damaged or cut short: {}", ZSTD_getErrorName(status)));
        }
        return content;
    });
}

} // namespace mazerace::replay
