// A dedicated server's hold on its data folder: the lock that keeps out a second server, or a restore.
#pragma once

#include "common/io/FileSystem.hpp"
#include "common/io/Handle.hpp"
#include "common/net/Keys.hpp"

namespace mazerace::server {

constexpr auto lockFileName = "server.lock";

class FolderClaim {
public:
    static Result<FolderClaim> take(const std::filesystem::path& folder, const net::KeyPair& key);

    /// Puts back the lock and the key, if they have been removed.
    Result<> renew();

private:
    FolderClaim(std::filesystem::path folder, const net::KeyPair& key) : m_folder(std::move(folder)), m_key(key) {}

    Result<> lock();

    std::filesystem::path m_folder;
    net::KeyPair m_key;
    io::Handle m_lock;
    std::optional<io::FileId> m_lockId;
};

} // namespace mazerace::server
