// What the two ends of the reliable channel agree on. The sender stays inside a window that starts at its oldest
// unconfirmed fragment, and the receiver has room for one whole window. So whatever is acknowledged has been kept,
// and the channel needs no flow control of its own.
#pragma once

#include <cstddef>

namespace mazerace::net {

constexpr std::size_t maxFragmentBytes = 1024;
constexpr std::size_t windowFragments = 256;
constexpr std::size_t windowBytes = 64 * 1024;

} // namespace mazerace::net
