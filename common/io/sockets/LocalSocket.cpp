#include "common/io/sockets/LocalSocket.hpp"

#include "common/io/process/System.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mazerace::io {
namespace {

/// The systems count milliseconds in 32 bits.
Duration timeLeftUntil(Time deadline) {
    return std::clamp<Duration>(deadline - now(), 0s, 1h);
}

} // namespace

Result<std::string> LocalStream::readLine(std::size_t maxBytes, Time deadline) {
    std::size_t end = m_unread.find('\n');
    while (end == std::string::npos && m_unread.size() <= maxBytes) {
        if (now() >= deadline) {
            return failure("it did not come in time");
        }
        const std::optional<std::size_t> count = receive();
        if (!count) {
            return failure("the connection was closed");
        }
        if (*count == 0) {
            await(Direction::In, timeLeftUntil(deadline));
        }
        end = m_unread.find('\n', m_unread.size() - *count);
    }
    if (end > maxBytes) {
        return failure(fmt::format("it is longer than {} bytes", maxBytes));
    }
    std::string line = m_unread.substr(0, end);
    m_unread.erase(0, end + 1);
    return line;
}

Result<> LocalStream::writeLine(const std::string& line, Time deadline) {
    const std::string whole = line + '\n';
    for (std::string_view rest = whole; !rest.empty();) {
        const std::optional<std::size_t> count = send(rest);
        if (!count) {
            return failure("the connection was closed");
        }
        if (*count == 0 && now() >= deadline) {
            return failure("it was not read in time");
        }
        if (*count == 0) {
            await(Direction::Out, timeLeftUntil(deadline));
        }
        rest.remove_prefix(*count);
    }
    return {};
}

} // namespace mazerace::io
