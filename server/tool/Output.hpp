#pragma once

#include "common/base/Result.hpp"

#include <cstdio>

namespace mazerace::tool {

constexpr auto program = "mazerace-tool";

inline Result<> print(const std::string& content) {
    if (std::fwrite(content.data(), 1, content.size(), stdout) != content.size() || std::fflush(stdout) != 0) {
        return failure("cannot write to stdout");
    }
    return {};
}

} // namespace mazerace::tool
