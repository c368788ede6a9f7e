// "Who are you, and how many are playing?", asked outside any connection, for server lists and LAN discovery.
// Nothing proves an answer, so it is only ever shown. A query is padded to be no shorter than any answer.
#pragma once

#include "common/base/Bytes.hpp"
#include "common/base/Time.hpp"

namespace mazerace::protocol {

constexpr std::size_t queryBytes = 256;
constexpr Duration longestQueryWait = 60ms; ///< A server that waits longer is slow, and its ping should show it.

struct ServerInfo {
    std::uint64_t nonce = 0;    ///< The query's.
    std::uint64_t instance = 0; ///< Random for each run, so that one server at several addresses is listed once.
    std::string name;
    int players = 0;
    bool needsPassword = false;
    Duration waited{}; ///< How long the query lay unread, which is no part of the ping.
    bool hosted = false;

    friend bool operator==(const ServerInfo&, const ServerInfo&) = default;
};

Bytes encodeQuery(std::uint64_t nonce);
Bytes encode(const ServerInfo& info);

/// Empty for any other datagram.
std::optional<std::uint64_t> decodeQuery(ByteView datagram);
std::optional<ServerInfo> decodeServerInfo(ByteView datagram);

} // namespace mazerace::protocol
