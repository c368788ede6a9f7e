// From what a person types, such as "maze.example:7460", to the addresses that a socket can send to, and back.
// Parsing is strict, so that a mistyped number gets a clear error rather than a slow question to DNS.
#pragma once

#include "common/base/Address.hpp"
#include "common/base/Result.hpp"

#include <cstdint>
#include <future>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazerace::io {

constexpr std::uint16_t defaultPort = 7460;

/// A search of the LAN covers this many ports, from the default on.
constexpr int lanPorts = 4;

struct HostPort {
    std::string host; ///< A name or a numeric address, without brackets.
    std::uint16_t port = defaultPort;

    friend bool operator==(const HostPort&, const HostPort&) = default;
};

/// Takes "host", "host:port", "[::1]:port", "[::1]" or "::1", with a port from 1 to 65535.
Result<HostPort> parseHostPort(std::string_view text, std::uint16_t usualPort = defaultPort);

/// One spelling for each server: lower case, IPv6 in its shortest form and in brackets, and always the port.
std::string toString(const HostPort& name);

/// "127.0.0.1:7460" or "[::1]:7460".
std::string toString(const Address& address);

/// At least one address, best first and each once. It blocks while DNS answers; a numeric host never asks DNS.
Result<std::vector<Address>> resolve(const HostPort& name);

/// A resolve() on a thread of its own. Nothing here waits, not even the destructor, so a window never freezes.
class Lookup {
public:
    explicit Lookup(HostPort name);

    /// Nothing until the answer has come; then the answer, every time.
    std::optional<Result<std::vector<Address>>> poll() const;

private:
    std::shared_future<Result<std::vector<Address>>> m_answer;
};

} // namespace mazerace::io
