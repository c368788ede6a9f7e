// A fuzzer cannot guess checksums, so a mutated PNG file is given the right ones.
#pragma once

#include <zlib.h>

#include <span>
#include <string>
#include <vector>

namespace mazerace::test {

/// Mends each chunk's CRC, and the Adler sum of pixels that are stored unpacked in one block, as the seeds' are.
/// Anything but a PNG file stays as it is.
inline std::string withPngSumsMended(std::string_view content) {
    constexpr std::size_t signatureBytes = 8;
    constexpr std::size_t framingBytes = 12;     // Length, type and CRC.
    constexpr std::size_t storedHeaderBytes = 7; // Those of zlib and of the block.
    if (!content.starts_with("\x89PNG")) {
        return std::string(content);
    }
    std::vector<Bytef> bytes(content.begin(), content.end());
    const auto putSum = [&](std::size_t at, uLong sum) {
        for (std::size_t index = 0; index < 4; ++index) {
            bytes[at + index] = static_cast<Bytef>(sum >> (24 - 8 * index));
        }
    };
    for (std::size_t at = signatureBytes; at + framingBytes <= bytes.size();) {
        std::size_t length = 0;
        for (const Bytef byte : std::span(bytes).subspan(at, 4)) {
            length = length << 8U | byte;
        }
        if (length > bytes.size() - at - framingBytes) {
            break;
        }
        const std::size_t data = at + 8;
        if (content.substr(at + 4, 4) == "IDAT" && length > storedHeaderBytes + 4 && bytes[data + 2] == 1) {
            putSum(data + length - 4, adler32_z(1, &bytes[data + storedHeaderBytes], length - storedHeaderBytes - 4));
        }
        putSum(data + length, crc32_z(0, &bytes[at + 4], length + 4));
        at += length + framingBytes;
    }
    return {bytes.begin(), bytes.end()};
}

} // namespace mazerace::test
