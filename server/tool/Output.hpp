#pragma once

#include "common/cli/CommandLine.hpp"
#include "common/io/files/Files.hpp"

#include <cstdio>

namespace mazerace::tool {

constexpr auto program = "mazerace-tool";

inline Result<> print(const std::string& content) {
    if (std::fwrite(content.data(), 1, content.size(), stdout) != content.size() || std::fflush(stdout) != 0) {
        return failure("cannot write to stdout");
    }
    return {};
}

/// To the file, or with no name to stdout. Gives the exit status.
inline int deliver(const Result<std::string>& content, const std::string& file = {}) {
    const Result<> written = content.and_then(
        [&](const std::string& bytes) { return file.empty() ? print(bytes) : io::writeFile(file, bytes); });
    return written ? cli::exitSuccess : cli::complain(program, written.error().message, cli::exitFailure);
}

} // namespace mazerace::tool
