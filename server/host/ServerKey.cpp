#include "server/host/ServerKey.hpp"

#include "common/io/files/FileSystemExtras.hpp"
#include "common/io/files/Files.hpp"
#include "common/io/process/System.hpp"
#include "server/storage/DataFolder.hpp"

#include <fmt/core.h>

namespace mazerace::server {

Result<std::filesystem::path> defaultDataFolder() {
    return io::dataHome().map([](const std::filesystem::path& home) { return home / "server"; });
}

Result<> checkKeyIsNotLost(const std::filesystem::path& dataFolder) {
    if (io::isPresent(dataFolder / keyFileName) ||
        !(storage::hadDatabase(dataFolder) || storage::usesSharedDatabase(dataFolder))) {
        return {};
    }
    return failure(fmt::format("{} is missing, though a server has run there. Put it back, or run mazerace-server "
                               "restore PATH; or, to start afresh with a key that players will be asked to accept, run "
                               "mazerace-server new-key",
                               (dataFolder / keyFileName).string()));
}

Result<std::string> readServerKeyFile(const std::filesystem::path& dataFolder) {
    Random random(io::entropy());
    return io::readOrCreateFile(dataFolder / keyFileName, maxKeyFileBytes, net::writeKeyFile(net::makeKeyPair(random)),
                                io::Access::OwnerOnly);
}

Result<net::KeyPair> parseServerKey(const std::filesystem::path& dataFolder, const std::string& text) {
    return net::readKeyFile(text).map_error([&](const Error& error) {
        return Error{
            fmt::format("{}: {}; restore it from a backup, or move it away and run mazerace-server new-key, for "
                        "a key that players will be asked to accept",
                        (dataFolder / keyFileName).string(), error.message)};
    });
}

} // namespace mazerace::server
