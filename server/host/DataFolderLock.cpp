#include "server/host/DataFolderLock.hpp"

#include "common/io/files/FileLock.hpp"
#include "common/io/files/Files.hpp"
#include "server/host/ServerKey.hpp"

#include <fmt/core.h>

namespace mazerace::server {

Result<DataFolderLock> DataFolderLock::take(const std::filesystem::path& folder, const net::KeyPair& key) {
    DataFolderLock claim(folder, key);
    return claim.lock().map([&] { return std::move(claim); });
}

Result<> DataFolderLock::renew() {
    Result<> renewed;
    if (io::fileIdOf(m_folder / lockFileName) != m_lockId) {
        renewed = io::requireWritableFolder(m_folder).and_then([&] { return lock(); });
    }
    if (renewed && !io::isPresent(m_folder / keyFileName)) {
        renewed = io::writeFile(m_folder / keyFileName, net::writeKeyFile(m_key), io::Access::OwnerOnly);
    }
    return renewed;
}

Result<> DataFolderLock::lock() {
    return io::tryLock(m_folder / lockFileName).and_then([&](std::optional<io::FileHandle> lock) -> Result<> {
        if (!lock) {
            return failure(
                fmt::format("another server is running in {}; give each its own --data-dir", m_folder.string()));
        }
        m_lock = std::move(*lock);
        m_lockId = io::fileIdOf(m_folder / lockFileName);
        return {};
    });
}

} // namespace mazerace::server
