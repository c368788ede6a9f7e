// A replay file is zstd frames, one after another. Each stands alone and has a checksum, so a file can be written as
// the match goes, needs no ending, and is still one that `zstd -d` unpacks.
#pragma once

#include "common/replay/ReplayEntries.hpp"

namespace mazerace::replay {

constexpr int formatVersion = 1;
constexpr auto fileExtension = ".mzr";

/// What would not compress is only a little larger packed.
constexpr std::size_t maxFileBytes = maxUnpackedBytes + 2 * 1024 * 1024;

/// How a file begins.
Bytes packOpening(std::int64_t recordedAt);

/// What to add to a file for these entries.
Bytes pack(ByteView entries);

/// A file's entries, as far as they go if it was cut short. An error says what is wrong with the file.
Result<Bytes> unpack(ByteView file);

/// A file that is written in one go: a line with its word and version, and then one zstd frame.
struct WholeFile {
    std::string_view word; ///< With its blank.
    int version = 1;
    std::size_t maxBytes = 0;
    std::string_view name; ///< Completes "it does not begin like".

    Bytes pack(ByteView content) const;
    Result<Bytes> unpack(ByteView file) const;
};

} // namespace mazerace::replay
