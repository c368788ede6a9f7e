// The fingerprint that each server showed when this player first met it. As with SSH, a different one later means
// that the server has a new key, or that somebody is posing as it. People may edit the file, known-servers.txt:
//
//   mazerace-known-servers 1
//   maze.example:7460 00112233445566778899aabbccddeeff  # A comment runs to the end of its line.
#pragma once

#include "common/base/Result.hpp"
#include "common/io/sockets/HostNames.hpp"

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace mazerace::client {

class KnownServers {
public:
    /// Room for about 15,000 servers.
    static constexpr std::size_t maxFileBytes = 1024 * 1024;

    /// With no file in the folder, no server is known yet.
    static Result<KnownServers> load(const std::filesystem::path& folder);

    /// 32 lower-case hex digits.
    std::optional<std::string> fingerprintOf(const io::HostPort& server) const;

    /// Adds or changes this server's line in the file as it now stands, so comments and other clients' lines stay.
    Result<> remember(const io::HostPort& server, std::string_view fingerprint);

    /// For a message that tells the player what to edit.
    const std::filesystem::path& path() const { return m_path; }

private:
    explicit KnownServers(std::filesystem::path path) : m_path(std::move(path)) {}
    Result<> adopt(std::string_view text);

    std::filesystem::path m_path;
    std::map<std::string, std::string> m_fingerprints; ///< By canonical host and port.
};

} // namespace mazerace::client
