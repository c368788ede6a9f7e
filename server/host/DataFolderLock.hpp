// A dedicated server's hold on its data folder: the lock that keeps out a second server, or a restore.
#pragma once

#include "common/io/files/FileHandle.hpp"
#include "common/io/files/FileSystemExtras.hpp"
#include "common/net/Keys.hpp"

namespace mazerace::server {

constexpr auto lockFileName = "server.lock";

class DataFolderLock {
public:
    static Result<DataFolderLock> take(const std::filesystem::path& folder, const net::KeyPair& key);

    /// Puts back the lock and the key, if they have been removed.
    Result<> renew();

private:
    DataFolderLock(std::filesystem::path folder, const net::KeyPair& key) : m_folder(std::move(folder)), m_key(key) {}

    Result<> lock();

    std::filesystem::path m_folder;
    net::KeyPair m_key;
    io::FileHandle m_lock;
    std::optional<io::FileId> m_lockId;
};

} // namespace mazerace::server
