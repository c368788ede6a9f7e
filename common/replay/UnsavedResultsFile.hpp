// Results that a database could not take, to and from the bytes of a file. proto/unsaved.proto gives the form.
#pragma once

#include "common/replay/MatchReport.hpp"

namespace mazerace::replay {

constexpr int unsavedVersion = 1;
constexpr std::size_t maxUnsavedBytes = std::size_t{256} << 20U; ///< Of the file, and of what it unpacks to.

struct UnsavedMatch {
    MatchReport report;
    std::int64_t endedAt = 0; ///< Unix time.
    std::string token;
};

/// Of a map it keeps only the name, as the database does.
Bytes encodeUnsaved(std::span<const UnsavedMatch> matches);

/// An error says what is wrong with the file.
Result<std::vector<UnsavedMatch>> decodeUnsaved(ByteView file);

} // namespace mazerace::replay
