// The calling side of the admin socket, and the commands that need no socket.
#pragma once

#include "server/ops/admin/AdminProtocol.hpp"

#include <filesystem>
#include <functional>

namespace mazerace::server::admin {

enum class Style { Readable, JsonLines };

/// Is given whole lines, as soon as they are known.
using Printer = std::function<void(const std::string&)>;

Result<> ask(const std::filesystem::path& dataFolder, const AdminRequest& request, Style style, const Printer& print);

/// Reads the database from this process. So the copy goes wherever the caller may write, even if the server may not,
/// and the server need not be running.
Result<> backUp(const std::filesystem::path& dataFolder, const std::filesystem::path& to, Style style,
                const Printer& print);

/// The error says why the server is not healthy.
Result<> checkHealth(const std::filesystem::path& dataFolder);

} // namespace mazerace::server::admin
