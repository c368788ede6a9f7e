#include "client/profile/Identity.hpp"

#include "common/io/files/Files.hpp"
#include "common/io/process/System.hpp"

#include <fmt/core.h>

namespace mazerace::client {

Result<net::KeyPair> loadIdentityFile(const std::filesystem::path& path) {
    constexpr std::size_t maxFileBytes = 4096;
    Random random(io::entropy());
    const std::string fresh = net::writeKeyFile(net::makeKeyPair(random));
    const auto text = io::readOrCreateFile(path, maxFileBytes, fresh, io::Access::OwnerOnly);
    if (!text) {
        return failure(text.error().message);
    }
    auto keys = net::readKeyFile(*text);
    if (!keys) {
        return failure(fmt::format("{}: {}; restore it from a backup, or move it away to start as a new player",
                                   path.string(), keys.error().message));
    }
    return keys;
}

} // namespace mazerace::client
