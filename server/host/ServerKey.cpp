#include "server/host/ServerKey.hpp"

#include "common/io/Files.hpp"
#include "common/io/System.hpp"

#include <fmt/core.h>

namespace mazerace::server {
namespace {

constexpr auto fileName = "server.key";
constexpr std::size_t maxFileBytes = 4096;

} // namespace

Result<std::filesystem::path> defaultDataFolder() {
    return io::dataHome().map([](const std::filesystem::path& home) { return home / "server"; });
}

Result<std::string> readServerKeyFile(const std::filesystem::path& dataFolder) {
    Random random(io::entropy());
    return io::readOrCreateFile(dataFolder / fileName, maxFileBytes, net::writeKeyFile(net::makeKeyPair(random)),
                                io::Access::OwnerOnly);
}

Result<net::KeyPair> parseServerKey(const std::filesystem::path& dataFolder, const std::string& text) {
    return net::readKeyFile(text).map_error([&](const Error& error) {
        return Error{
            fmt::format("{}: {}; restore it from a backup, or remove it to make a new key that players will be "
                        "asked to accept",
                        (dataFolder / fileName).string(), error.message)};
    });
}

} // namespace mazerace::server
